/// A position, or the step between two positions, in pixels with y down.
public struct Point: Hashable, Codable, Sendable {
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
  /// The origin, or no step.
  @inlinable public static var zero: Point { Point(x: 0, y: 0) }

  /// Adds a step.
  @inlinable public static func + (a: Point, b: Point) -> Point {
    Point(x: a.x + b.x, y: a.y + b.y)
  }
  /// The step from `b` to `a`.
  @inlinable public static func - (a: Point, b: Point) -> Point {
    Point(x: a.x - b.x, y: a.y - b.y)
  }
  /// Scales a step.
  @inlinable public static func * (a: Point, k: Double) -> Point { Point(x: a.x * k, y: a.y * k) }
  /// Divides a step.
  @inlinable public static func / (a: Point, k: Double) -> Point { Point(x: a.x / k, y: a.y / k) }
  @inlinable package static prefix func - (a: Point) -> Point { Point(x: -a.x, y: -a.y) }
  @inlinable package static func += (a: inout Point, b: Point) { a = a + b }

  /// The step of length one in a direction. Angles are in radians, clockwise on screen.
  package init(angle: Double) {
    self.init(x: cos(angle), y: sin(angle))
  }

  /// The length of a step.
  @inlinable public var length: Double { dot(self).squareRoot() }
  @inlinable package var isFinite: Bool { x.isFinite && y.isFinite }

  /// A quarter turn, clockwise on screen.
  @inlinable package var perpendicular: Point { Point(x: -y, y: x) }

  /// The same direction with length one, or zero if there is no direction.
  package var normalized: Point { length > 0 ? self / length : .zero }

  package var rounded: Point { Point(x: x.rounded(), y: y.rounded()) }

  @inlinable package func dot(_ other: Point) -> Double { x * other.x + y * other.y }
  @inlinable package func cross(_ other: Point) -> Double { x * other.y - y * other.x }
  /// The distance to another point.
  @inlinable public func distance(to other: Point) -> Double { (other - self).length }

  /// The point that is `fraction` of the way to `other`.
  @inlinable public func interpolated(to other: Point, by fraction: Double) -> Point {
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
