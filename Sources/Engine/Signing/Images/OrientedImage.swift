import CairoKit
import Document
import ImageKit
import Ink
import Rendering

/// Stored pixels, addressed as they are displayed.
struct OrientedImage: Sendable {
  /// The side of a JPEG block.
  private static let blockSide: Int = 8
  /// Ink is drawn this many rows at a time, to bound the memory that it takes.
  private static let bandHeight: Int = 512

  var raster: Raster
  let orientation: Orientation

  var width: Int { orientation.swapsSides ? raster.height : raster.width }
  var height: Int { orientation.swapsSides ? raster.width : raster.height }
  var bounds: Rect { Rect(width: Double(width), height: Double(height)) }

  var pixelsPerInch: SIMD2<Double> {
    raster.pixelsPerInch[orientation.swapsSides ? SIMD2(1, 0) : SIMD2(0, 1)]
  }

  /// The same image with its profile applied, or nil if it has none.
  var inSRGB: OrientedImage? {
    raster.inSRGB.map { OrientedImage(raster: $0, orientation: orientation) }
  }

  /// Clockwise.
  func turned(quarters: Int) -> OrientedImage {
    let (own, isMirrored) = orientation.asTurn
    let wanted = ((own + (isMirrored ? -quarters : quarters)) & 3, isMirrored)
    let turned = (1...8).lazy.map(Orientation.init).first { $0.asTurn == wanted }
    return OrientedImage(raster: raster, orientation: turned ?? orientation)
  }

  /// In sRGB.
  var picture: Picture {
    if let inSRGB { return inSRGB.picture }
    var pixels: [UInt32] = []
    pixels.reserveCapacity(width * height)
    for y in 0..<height {
      for x in 0..<width { pixels.append(UInt32(pixel: color(x: x, y: y))) }
    }
    return Picture(width: width, height: height, pixels: pixels)
  }

  /// The same image stored another way. Without alpha it lies on white, and a profile stays only
  /// with the model that it describes.
  func converted(to model: Raster.Model, hasAlpha: Bool, isDeep: Bool, isUpright: Bool)
    -> OrientedImage
  {
    let source = isUpright ? self : OrientedImage(raster: raster, orientation: .upright)
    var copy = Raster(
      width: source.width, height: source.height, model: model, hasAlpha: hasAlpha, isDeep: isDeep)
    if !hasAlpha { copy.whiten() }
    if model == raster.model { copy.profile = raster.profile }
    copy.pixelsPerInch = source.pixelsPerInch
    for y in 0..<copy.height {
      for x in 0..<copy.width { copy.blend(source.color(x: x, y: y), at: y * copy.width + x) }
    }
    return OrientedImage(raster: copy, orientation: isUpright ? .upright : orientation)
  }

  /// Lays `items` over the image, and returns a flag for each stored block: whether it changed.
  mutating func draw(_ items: [Item]) -> [Bool] {
    func blocks(in length: Int) -> Int { (length + Self.blockSide - 1) / Self.blockSide }
    let blocksAcross = blocks(in: raster.width)
    var changed = [Bool](repeating: false, count: blocksAcross * blocks(in: raster.height))
    let area = items.bounds.expanded(by: 1).integral.intersection(bounds)
    guard !area.isEmpty else { return changed }
    let left = Int(area.minX)
    for top in stride(from: Int(area.minY), to: Int(area.maxY), by: Self.bandHeight) {
      let rows = min(Self.bandHeight, Int(area.maxY) - top)
      guard let band = Surface(width: Int(area.width), height: rows) else { continue }
      let shift = Transform(offset: -Point(x: area.minX, y: Double(top)))
      band.draw(items, transform: shift, clip: band.bounds)
      let pixels = band.picture.pixels
      let inked = pixels.indices.filter { pixels[$0].alpha > 0 }
      let colors = raster.ownColors(for: inked.map { pixels[$0].straightColor })
      for (index, color) in zip(inked, colors) {
        let (column, row) = stored(x: left + index % band.width, y: top + index / band.width)
        raster.blend(color, at: row * raster.width + column)
        changed[row / Self.blockSide * blocksAcross + column / Self.blockSide] = true
      }
    }
    return changed
  }

  private func color(x: Int, y: Int) -> SIMD4<Float> {
    let (column, row) = stored(x: x, y: y)
    return raster.color(at: row * raster.width + column)
  }

  private func stored(x: Int, y: Int) -> (column: Int, row: Int) {
    orientation.stored(x: x, y: y, width: raster.width, height: raster.height)
  }
}
