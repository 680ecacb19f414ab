import Ink

extension Rect {
  /// The width that both share. Below zero, it is the gap between them.
  func overlapAcross(_ other: Rect) -> Double { min(maxX, other.maxX) - max(minX, other.minX) }

  /// Whether both start at about the same distance from the left, in points.
  func isFlush(with other: Rect) -> Bool { abs(minX - other.minX) < 14 }

  /// Whether this comes first when rows, judged by their bottoms, are read from the left.
  func isRead(before other: Rect) -> Bool {
    abs(maxY - other.maxY) > min(height, other.height) / 2 ? maxY < other.maxY : minX < other.minX
  }
}
