/// An upright rectangle.
public struct Rect: Hashable, Codable, Sendable {
  /// The left edge.
  public var minX: Double
  /// The top edge.
  public var minY: Double
  /// The right edge.
  public var maxX: Double
  /// The bottom edge.
  public var maxY: Double

  /// Holds nothing, and leaves any union unchanged.
  @inlinable public static var null: Rect {
    Rect(minX: .infinity, minY: .infinity, maxX: -.infinity, maxY: -.infinity)
  }

  /// Makes a rectangle from its edges.
  @inlinable public init(minX: Double, minY: Double, maxX: Double, maxY: Double) {
    self.minX = minX
    self.minY = minY
    self.maxX = maxX
    self.maxY = maxY
  }

  package init(x: Double = 0, y: Double = 0, width: Double, height: Double) {
    self.init(minX: x, minY: y, maxX: x + width, maxY: y + height)
  }

  /// The smallest rectangle that holds both points.
  @inlinable package init(_ a: Point, _ b: Point) {
    self.init(minX: min(a.x, b.x), minY: min(a.y, b.y), maxX: max(a.x, b.x), maxY: max(a.y, b.y))
  }

  /// The smallest rectangle that holds all the points; null if there are none.
  package init(around points: [Point]) {
    self = points.reduce(.null) { $0.union(Rect($1, $1)) }
  }

  @inlinable package init(center: Point, radius: Double) {
    self = Rect(center, center).expanded(by: radius)
  }

  /// The distance across.
  @inlinable public var width: Double { maxX - minX }
  /// The distance down.
  @inlinable public var height: Double { maxY - minY }
  @inlinable package var origin: Point { Point(x: minX, y: minY) }
  @inlinable package var farCorner: Point { Point(x: maxX, y: maxY) }
  @inlinable package var center: Point { origin.interpolated(to: farCorner, by: 0.5) }
  /// Whether it has no area.
  @inlinable public var isEmpty: Bool { !(maxX > minX && maxY > minY) }

  /// Clockwise from the top left.
  package var corners: [Point] {
    [origin, Point(x: maxX, y: minY), farCorner, Point(x: minX, y: maxY)]
  }

  /// The smallest rectangle of whole pixels that holds this one.
  @inlinable package var integral: Rect {
    Rect(
      minX: minX.rounded(.down), minY: minY.rounded(.down),
      maxX: maxX.rounded(.up), maxY: maxY.rounded(.up))
  }

  @inlinable package func contains(_ point: Point) -> Bool {
    point.x >= minX && point.x < maxX && point.y >= minY && point.y < maxY
  }

  @inlinable package func contains(_ other: Rect) -> Bool {
    other.minX >= minX && other.maxX <= maxX && other.minY >= minY && other.maxY <= maxY
  }

  @inlinable package func intersects(_ other: Rect) -> Bool {
    minX < other.maxX && other.minX < maxX && minY < other.maxY && other.minY < maxY
  }

  @inlinable package func intersection(_ other: Rect) -> Rect {
    guard intersects(other) else { return .null }
    return Rect(
      minX: max(minX, other.minX), minY: max(minY, other.minY),
      maxX: min(maxX, other.maxX), maxY: min(maxY, other.maxY))
  }

  /// The smallest rectangle that holds both.
  @inlinable public func union(_ other: Rect) -> Rect {
    Rect(
      minX: min(minX, other.minX), minY: min(minY, other.minY),
      maxX: max(maxX, other.maxX), maxY: max(maxY, other.maxY))
  }

  @inlinable package mutating func formUnion(_ other: Rect) { self = union(other) }

  /// Grows by `margin` on every side; a negative margin shrinks.
  @inlinable public func expanded(by margin: Double) -> Rect {
    Rect(minX: minX - margin, minY: minY - margin, maxX: maxX + margin, maxY: maxY + margin)
  }

  @inlinable package func offset(by step: Point) -> Rect {
    Rect(minX: minX + step.x, minY: minY + step.y, maxX: maxX + step.x, maxY: maxY + step.y)
  }
}
