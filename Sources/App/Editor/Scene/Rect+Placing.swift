import Ink

extension Rect {
  /// The left edge of something `width` wide, centred at `x` as far as staying inside allows.
  func leftEdge(centering width: Double, at x: Double) -> Double {
    max(min(x - width / 2, maxX - width), minX)
  }
}
