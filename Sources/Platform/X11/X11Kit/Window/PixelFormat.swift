import CX11
import Glibc

/// How the screen stores a pixel.
struct PixelFormat {
  /// Whether that is Cairo's way too, as it nearly always is.
  let isNative: Bool
  /// Describes an image in this format, but for its size and its memory.
  private let pattern: XImage

  init(display: OpaquePointer, screen: Int32, alphaVisual: UnsafeMutablePointer<Visual>? = nil)
    throws(DisplayProblem)
  {
    let visual = alphaVisual ?? XDefaultVisual(display, screen)
    let depth = alphaVisual == nil ? UInt32(XDefaultDepth(display, screen)) : 32
    guard visual?.pointee.class == TrueColor,
      let probe = XCreateImage(display, visual, depth, ZPixmap, 0, nil, 1, 1, 32, 0)
    else {
      throw DisplayProblem(description: "the display has a palette; true colour is needed")
    }
    defer { nibline_destroy_image(probe) }
    let image = probe.pointee
    pattern = image
    isNative =
      image.bits_per_pixel == 32 && image.byte_order == (1.littleEndian == 1 ? LSBFirst : MSBFirst)
      && (image.red_mask, image.green_mask, image.blue_mask) == (0xFF0000, 0xFF00, 0xFF)
  }

  /// Calls `body` with an image of `pixels` in this format, converting them where they lie.
  func withImage(of pixels: LentPixels, _ body: (UnsafeMutablePointer<XImage>) -> Void) {
    var image = pattern
    image.width = Int32(pixels.width)
    image.height = Int32(pixels.height)
    image.bytes_per_line = (image.width * image.bits_per_pixel + 31) / 32 * 4
    image.data = pixels.memory.assumingMemoryBound(to: CChar.self)
    if !isNative { convert(pixels, into: &image) }
    body(&image)
  }

  /// The opaque pixels of an image in this format.
  func pixels(of image: UnsafeMutablePointer<XImage>) -> [UInt32] {
    let width = Int(image.pointee.width)
    let count = width * Int(image.pointee.height)
    if isNative {
      let all = UnsafeRawPointer(image.pointee.data).assumingMemoryBound(to: UInt32.self)
      return UnsafeBufferPointer(start: all, count: count).map { $0 | 0xFF00_0000 }
    }
    return (0..<count).map { index in
      let pixel = nibline_get_pixel(image, Int32(index % width), Int32(index / width))
      return [pattern.red_mask, pattern.green_mask, pattern.blue_mask].reduce(0xFF) {
        $0 << 8 | UInt32((pixel & $1) * 255 / $1)
      }
    }
  }

  /// No format is wider than the source, so writing never overtakes reading.
  private func convert(_ pixels: LentPixels, into image: UnsafeMutablePointer<XImage>) {
    let width = pixels.width
    for y in 0..<pixels.height {
      for x in 0..<width {
        let pixel = UInt(pixels.memory.load(fromByteOffset: (y * width + x) * 4, as: UInt32.self))
        let converted =
          Self.scale(pixel >> 16, into: pattern.red_mask)
          | Self.scale(pixel >> 8, into: pattern.green_mask)
          | Self.scale(pixel, into: pattern.blue_mask)
        nibline_put_pixel(image, Int32(x), Int32(y), converted)
      }
    }
  }

  private static func scale(_ channel: UInt, into mask: UInt) -> UInt {
    let shift = mask.trailingZeroBitCount
    return (((channel & 255) * (mask >> shift) + 127) / 255) << shift
  }
}
