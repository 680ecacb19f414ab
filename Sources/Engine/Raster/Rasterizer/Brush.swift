import CRasterizer
import Document
import Ink

/// Blends one colour into a surface, a block at a time.
struct Brush {
  private typealias Pixels = SIMD4<UInt32>
  /// Every other channel of four pixels, each with room to be multiplied.
  private typealias Channels = SIMD8<UInt16>

  private let pixels: UnsafeMutablePointer<UInt32>
  private let stride: Int
  private let origin: (x: Int, y: Int)
  private let clip: PixelBox
  private let redAndBlue: Channels
  private let alphaAndGreen: Channels
  /// Full coverage, in 256ths.
  private let strength: Float

  init?(on surface: some PixelTarget, color: Color, origin: Point, clip: Rect) {
    guard let box = PixelBox(clip, within: surface.bounds) else { return nil }
    pixels = surface.pixels
    stride = surface.width
    self.clip = box
    self.origin = (Int(saturating: origin.x), Int(saturating: origin.y))
    redAndBlue = Self.channels(Pixels(repeating: UInt32(color.red) << 16 | UInt32(color.blue)))
    alphaAndGreen = Self.channels(Pixels(repeating: 255 << 16 | UInt32(color.green)))
    strength = Float(color.opacity * 256)
  }

  var blockColumns: Range<Int> { Self.blocks(clip.columns, from: origin.x) }
  var blockRows: Range<Int> { Self.blocks(clip.rows, from: origin.y) }

  func paint(_ grid: BlockGrid) {
    guard grid.kernel == .fourWide else { return avx2_paint(grid.wide, grid.count, wide) }
    for number in 1..<grid.count + 1 {
      let place = grid.places[number]
      paint(grid.blocks[number], column: Int(place.column), row: Int(place.row))
    }
  }

  private var wide: avx2_brush {
    let color = unsafeBitCast(alphaAndGreen &<< 8 | redAndBlue, to: Pixels.self)
    return avx2_brush(
      pixels: pixels, stride: stride, x: origin.x, y: origin.y, left: clip.columns.lowerBound,
      top: clip.rows.lowerBound, right: clip.columns.upperBound, bottom: clip.rows.upperBound,
      color: color.x, strength: strength)
  }

  @inline(__always) func paint(_ block: Block, column: Int, row: Int) {
    let x = origin.x &+ column &* Block.side
    let y = origin.y &+ row &* Block.side
    guard x >= clip.columns.lowerBound, x &+ Block.side <= clip.columns.upperBound,
      y >= clip.rows.lowerBound, y &+ Block.side <= clip.rows.upperBound
    else { return paintClipped(block, x: x, y: y) }
    let corner = pixels + (y &* stride &+ x)
    paint(block.rows.0, at: corner)
    paint(block.rows.1, at: corner + stride)
    paint(block.rows.2, at: corner + 2 &* stride)
    paint(block.rows.3, at: corner + 3 &* stride)
  }

  @inline(never) private func paintClipped(_ block: Block, x: Int, y: Int) {
    let columns = (x..<x + Block.side).clamped(to: clip.columns)
    func paintRow(_ coverage: Lanes, _ row: Int) {
      guard clip.rows.contains(row) else { return }
      var old = Pixels.zero
      for column in columns { old[column - x] = pixels[row * stride + column] }
      let new = blend(coverage, over: old)
      for column in columns { pixels[row * stride + column] = new[column - x] }
    }
    paintRow(block.rows.0, y)
    paintRow(block.rows.1, y + 1)
    paintRow(block.rows.2, y + 2)
    paintRow(block.rows.3, y + 3)
  }

  @inline(__always) private func paint(_ coverage: Lanes, at start: UnsafeMutablePointer<UInt32>) {
    let memory = UnsafeMutableRawPointer(start)
    memory.storeBytes(
      of: blend(coverage, over: memory.loadUnaligned(as: Pixels.self)), as: Pixels.self)
  }

  /// With premultiplied pixels, laying a colour over is moving towards its opaque form.
  @inline(__always) private func blend(_ coverage: Lanes, over old: Pixels) -> Pixels {
    // Adding 2²³ leaves the rounded value in the low bits of a float.
    let rounded = unsafeBitCast(coverage.atMost(.one) * strength + 0x1p23, to: Pixels.self) & 0x1FF
    let share = Self.channels(rounded | rounded &<< 16)
    let rest = 256 &- share
    let channels = Self.channels(old)
    let low = (redAndBlue &* share &+ (channels & 0xFF) &* rest &+ 128) &>> 8
    let high = (alphaAndGreen &* share &+ (channels &>> 8) &* rest &+ 128) & 0xFF00
    return unsafeBitCast(low | high, to: Pixels.self)
  }

  @inline(__always) private static func channels(_ pixels: Pixels) -> Channels {
    unsafeBitCast(pixels, to: Channels.self)
  }

  private static func blocks(_ pixels: Range<Int>, from origin: Int) -> Range<Int> {
    (pixels.lowerBound - origin) / Block.side..<(pixels.upperBound - origin + 3) / Block.side
  }
}
