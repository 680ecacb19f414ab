/// The whole pixels of an image that a rectangle touches.
package struct PixelBox {
  package let columns: Range<Int>
  package let rows: Range<Int>

  /// Nil if there are none.
  package init?(_ rect: Rect, within bounds: Rect) {
    let box = rect.intersection(bounds).integral
    guard !box.isEmpty else { return nil }
    columns = Int(box.minX)..<Int(box.maxX)
    rows = Int(box.minY)..<Int(box.maxY)
  }
}
