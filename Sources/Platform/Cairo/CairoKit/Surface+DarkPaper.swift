import Document
import Ink

extension Surface {
  /// Turns `area`, painted on white, into the same on dark paper. Pixels that lie wholly inside one
  /// of the convex polygons `spared` stay as they are.
  package func showOnDarkPaper(_ area: Rect, sparing spared: [[Point]]) {
    guard let box = PixelBox(area, within: bounds) else { return }
    changingPixels {
      for row in box.rows {
        var start = box.columns.lowerBound
        let kept = spared.compactMap { Self.columns(inside: $0, row: row, among: box.columns) }
        for columns in kept.sorted(by: { $0.lowerBound < $1.lowerBound }) {
          darken(row: row, from: start, to: columns.lowerBound)
          start = max(start, columns.upperBound)
        }
        darken(row: row, from: start, to: box.columns.upperBound)
      }
    }
  }

  private func darken(row: Int, from start: Int, to end: Int) {
    var pixel = pixels + row * width + start
    let stop = pixels + row * width + end
    // Nearly every pixel is like the one before it.
    var last = UInt32.max
    var shown = DarkPaper.shown(last)
    while pixel < stop {
      if pixel.pointee != last {
        last = pixel.pointee
        shown = DarkPaper.shown(last)
      }
      pixel.pointee = shown
      pixel += 1
    }
  }

  private static func columns(inside polygon: [Point], row: Int, among all: Range<Int>)
    -> Range<Int>?
  {
    let slack = 0.01
    var left = Double(all.lowerBound)
    var right = Double(all.upperBound)
    for y in [Double(row) + slack, Double(row + 1) - slack] {
      let crossings = zip(polygon, polygon.dropFirst() + polygon.prefix(1))
        .filter { ($0.y <= y) != ($1.y <= y) }
        .map { $0.x + ($1.x - $0.x) * (y - $0.y) / ($1.y - $0.y) }
      guard let first = crossings.min(), let last = crossings.max() else { return nil }
      left = max(left, (first - slack).rounded(.up))
      right = min(right, (last + slack).rounded(.down))
    }
    return left < right ? Int(left)..<Int(right) : nil
  }
}
