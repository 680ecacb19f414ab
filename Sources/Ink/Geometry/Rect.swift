/// An upright rectangle.
package struct Rect: Hashable, Sendable {
  package var minX: Double
  package var minY: Double
  package var maxX: Double
  package var maxY: Double

  /// Holds nothing, and leaves any union unchanged.
  package static var null: Rect {
    Rect(minX: .infinity, minY: .infinity, maxX: -.infinity, maxY: -.infinity)
  }

  package init(minX: Double, minY: Double, maxX: Double, maxY: Double) {
    (self.minX, self.minY, self.maxX, self.maxY) = (minX, minY, maxX, maxY)
  }

  package init(x: Double = 0, y: Double = 0, width: Double, height: Double) {
    self.init(minX: x, minY: y, maxX: x + width, maxY: y + height)
  }

  /// The smallest rectangle that holds both points.
  package init(_ a: Point, _ b: Point) {
    self.init(minX: min(a.x, b.x), minY: min(a.y, b.y), maxX: max(a.x, b.x), maxY: max(a.y, b.y))
  }

  package init(center: Point, radius: Double) {
    self = Rect(center, center).expanded(by: radius)
  }

  package var width: Double { maxX - minX }
  package var height: Double { maxY - minY }
  package var origin: Point { Point(x: minX, y: minY) }
  package var farCorner: Point { Point(x: maxX, y: maxY) }
  package var center: Point { origin.interpolated(to: farCorner, by: 0.5) }
  package var isEmpty: Bool { !(maxX > minX && maxY > minY) }

  /// Clockwise from the top left.
  package var corners: [Point] {
    [origin, Point(x: maxX, y: minY), farCorner, Point(x: minX, y: maxY)]
  }

  /// The smallest rectangle of whole pixels that holds this one.
  package var integral: Rect {
    Rect(
      minX: minX.rounded(.down), minY: minY.rounded(.down),
      maxX: maxX.rounded(.up), maxY: maxY.rounded(.up))
  }

  package func contains(_ point: Point) -> Bool {
    point.x >= minX && point.x < maxX && point.y >= minY && point.y < maxY
  }

  package func contains(_ other: Rect) -> Bool {
    other.minX >= minX && other.maxX <= maxX && other.minY >= minY && other.maxY <= maxY
  }

  package func intersects(_ other: Rect) -> Bool {
    minX < other.maxX && other.minX < maxX && minY < other.maxY && other.minY < maxY
  }

  package func intersection(_ other: Rect) -> Rect {
    guard intersects(other) else { return .null }
    return Rect(
      minX: max(minX, other.minX), minY: max(minY, other.minY),
      maxX: min(maxX, other.maxX), maxY: min(maxY, other.maxY))
  }

  package func union(_ other: Rect) -> Rect {
    Rect(
      minX: min(minX, other.minX), minY: min(minY, other.minY),
      maxX: max(maxX, other.maxX), maxY: max(maxY, other.maxY))
  }

  package mutating func formUnion(_ other: Rect) { self = union(other) }

  /// Grows by `margin` on every side; a negative margin shrinks.
  package func expanded(by margin: Double) -> Rect {
    Rect(minX: minX - margin, minY: minY - margin, maxX: maxX + margin, maxY: maxY + margin)
  }

  package func offset(by step: Point) -> Rect {
    Rect(minX: minX + step.x, minY: minY + step.y, maxX: maxX + step.x, maxY: maxY + step.y)
  }
}
