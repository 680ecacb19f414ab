/// A position, or the step between two positions, in pixels with y down.
public struct Point: Hashable, Sendable {
  /// The distance to the right.
  public var x: Double
  /// The distance down.
  public var y: Double

  /// Makes a point from its coordinates.
  @inlinable public init(x: Double, y: Double) {
    self.x = x
    self.y = y
  }
}

extension Point {
  @inlinable package static var zero: Point { Point(x: 0, y: 0) }

  @inlinable package static func + (a: Point, b: Point) -> Point {
    Point(x: a.x + b.x, y: a.y + b.y)
  }
  @inlinable package static func - (a: Point, b: Point) -> Point {
    Point(x: a.x - b.x, y: a.y - b.y)
  }
  @inlinable package static func * (a: Point, k: Double) -> Point { Point(x: a.x * k, y: a.y * k) }
  @inlinable package static func / (a: Point, k: Double) -> Point { Point(x: a.x / k, y: a.y / k) }
  @inlinable package static prefix func - (a: Point) -> Point { Point(x: -a.x, y: -a.y) }
  @inlinable package static func += (a: inout Point, b: Point) { a = a + b }

  @inlinable package var length: Double { dot(self).squareRoot() }
  @inlinable package var isFinite: Bool { x.isFinite && y.isFinite }

  /// A quarter turn, clockwise on screen.
  @inlinable package var perpendicular: Point { Point(x: -y, y: x) }

  /// The same direction with length one, or zero if there is no direction.
  package var normalized: Point { length > 0 ? self / length : .zero }

  package var rounded: Point { Point(x: x.rounded(), y: y.rounded()) }

  @inlinable package func dot(_ other: Point) -> Double { x * other.x + y * other.y }
  @inlinable package func cross(_ other: Point) -> Double { x * other.y - y * other.x }
  @inlinable package func distance(to other: Point) -> Double { (other - self).length }

  @inlinable package func interpolated(to other: Point, by fraction: Double) -> Point {
    self + (other - self) * fraction
  }

  /// How far from `start` (0) to `end` (1) the nearest point of that line segment lies.
  @inlinable package func nearestFraction(from start: Point, to end: Point) -> Double {
    let step = end - start
    let squared = step.dot(step)
    return squared > 0 ? ((self - start).dot(step) / squared).clamped(to: 0...1) : 0
  }

  package func distance(toSegmentFrom start: Point, to end: Point) -> Double {
    distance(to: start.interpolated(to: end, by: nearestFraction(from: start, to: end)))
  }
}
