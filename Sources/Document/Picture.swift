/// Pixels, such as a scanned signature. One pixel is one unit, from the origin.
package struct Picture: Equatable, Sendable {
  package let width: Int
  package let height: Int
  /// Rows from the top, each pixel premultiplied `0xAARRGGBB`.
  package let pixels: [UInt32]

  package init(width: Int, height: Int, pixels: [UInt32]) {
    precondition(pixels.count == width * height)
    (self.width, self.height, self.pixels) = (width, height, pixels)
  }
}
