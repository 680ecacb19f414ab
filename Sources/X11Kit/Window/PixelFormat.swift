import CX11
import Glibc

/// How the screen stores a pixel.
struct PixelFormat {
  /// Whether that is Cairo's way too, as it nearly always is.
  let isNative: Bool
  private let display: OpaquePointer
  private let visual: UnsafeMutablePointer<Visual>
  private let depth: UInt32

  init(display: OpaquePointer, screen: Int32) throws(DisplayProblem) {
    self.display = display
    visual = XDefaultVisual(display, screen)
    depth = UInt32(XDefaultDepth(display, screen))
    guard visual.pointee.class == TrueColor,
      let probe = XCreateImage(display, visual, depth, ZPixmap, 0, nil, 1, 1, 32, 0)
    else {
      throw DisplayProblem(description: "the display has a palette; true colour is needed")
    }
    defer { nibline_destroy_image(probe) }
    let image = probe.pointee
    isNative =
      image.bits_per_pixel == 32 && image.byte_order == (1.littleEndian == 1 ? LSBFirst : MSBFirst)
      && (image.red_mask, image.green_mask, image.blue_mask) == (0xFF0000, 0xFF00, 0xFF)
  }

  /// Calls `body` with an image of `pixels` in this format, converting them where they lie.
  func withImage(of pixels: LentPixels, _ body: (UnsafeMutablePointer<XImage>) -> Void) {
    guard
      let image = XCreateImage(
        display, visual, depth, ZPixmap, 0, pixels.memory.assumingMemoryBound(to: CChar.self),
        UInt32(pixels.width), UInt32(pixels.height), 32, 0)
    else { return }
    if !isNative { convert(pixels, into: image) }
    body(image)
    // Xlib would free these, which are not its own.
    image.pointee.data = nil
    image.pointee.obdata = nil
    nibline_destroy_image(image)
  }

  /// No format is wider than the source, so writing never overtakes reading.
  private func convert(_ pixels: LentPixels, into image: UnsafeMutablePointer<XImage>) {
    let visual = visual.pointee
    let width = pixels.width
    for y in 0..<pixels.height {
      for x in 0..<width {
        let pixel = UInt(pixels.memory.load(fromByteOffset: (y * width + x) * 4, as: UInt32.self))
        let converted =
          Self.scale(pixel >> 16, into: visual.red_mask)
          | Self.scale(pixel >> 8, into: visual.green_mask)
          | Self.scale(pixel, into: visual.blue_mask)
        nibline_put_pixel(image, Int32(x), Int32(y), converted)
      }
    }
  }

  private static func scale(_ channel: UInt, into mask: UInt) -> UInt {
    let shift = mask.trailingZeroBitCount
    return (((channel & 255) * (mask >> shift) + 127) / 255) << shift
  }
}
