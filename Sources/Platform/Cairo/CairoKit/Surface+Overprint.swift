import Ink

extension Surface {
  /// Lays ink over `area` of a printed page as a signed PDF does: translucent ink multiplies, so
  /// that black print stays black under a highlighter, and solid ink covers.
  ///
  /// - Parameter draw: Paints the ink on a clear layer, to whose pixels `shift` takes this surface's.
  package func overprint(_ area: Rect, draw: (_ layer: Surface, _ shift: Point) -> Void) {
    guard let box = PixelBox(area, within: bounds),
      let layer = Surface(width: box.columns.count, height: box.rows.count)
    else { return }
    draw(layer, -Point(x: Double(box.columns.lowerBound), y: Double(box.rows.lowerBound)))
    changingPixels {
      for row in 0..<layer.height {
        let inks = layer.pixels + row * layer.width
        let page = pixels + (box.rows.lowerBound + row) * width + box.columns.lowerBound
        for column in 0..<layer.width where inks[column] != 0 {
          page[column] = Self.overprinting(inks[column], on: page[column])
        }
      }
    }
  }

  private static func overprinting(_ ink: UInt32, on page: UInt32) -> UInt32 {
    let clearness = 255 - ink >> 24
    guard clearness > 0 else { return ink }
    var result = page & 0xFF00_0000
    for shift in stride(from: 0 as UInt32, to: 24, by: 8) {
      let filter = min(ink >> shift & 0xFF + clearness, 255)
      result |= (((page >> shift & 0xFF) * filter + 127) / 255) << shift
    }
    return result
  }
}
