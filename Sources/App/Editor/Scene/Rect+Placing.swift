import Ink

extension Rect {
  /// What lies above, below and beside `hole`.
  package func parts(around hole: Rect) -> [Rect] {
    [
      Rect(minX: minX, minY: minY, maxX: maxX, maxY: hole.minY),
      Rect(minX: minX, minY: hole.maxY, maxX: maxX, maxY: maxY),
      Rect(minX: minX, minY: hole.minY, maxX: hole.minX, maxY: hole.maxY),
      Rect(minX: hole.maxX, minY: hole.minY, maxX: maxX, maxY: hole.maxY),
    ].map(intersection).filter { !$0.isEmpty }
  }

  /// The left edge of something `width` wide, centred at `x` as far as staying inside allows.
  func leftEdge(centering width: Double, at x: Double) -> Double {
    max(min(x - width / 2, maxX - width), minX)
  }
}
