/// A cubic Bézier curve.
public struct Cubic: Hashable, Codable, Sendable {
  /// Where the curve starts.
  public var start: Point
  /// The point that the curve leaves `start` towards.
  public var control1: Point
  /// The point that the curve reaches `end` from.
  public var control2: Point
  /// Where the curve ends.
  public var end: Point

  /// Makes a curve from its four points.
  @inlinable public init(start: Point, control1: Point, control2: Point, end: Point) {
    self.start = start
    self.control1 = control1
    self.control2 = control2
    self.end = end
  }

  /// A straight line, travelled at an even speed.
  public init(lineFrom start: Point, to end: Point) {
    let third = (end - start) / 3
    self.init(start: start, control1: start + third, control2: end - third, end: end)
  }

  /// The point at parameter `t`, which runs from 0 at `start` to 1 at `end`.
  @inlinable public func point(at t: Double) -> Point {
    let u = 1 - t
    let near = start * (u * u * u) + control1 * (3 * u * u * t)
    let far = control2 * (3 * u * t * t) + end * (t * t * t)
    return near + far
  }

  package func velocity(at t: Double) -> Point {
    let first = (control1 - start).interpolated(to: control2 - control1, by: t)
    let second = (control2 - control1).interpolated(to: end - control2, by: t)
    return first.interpolated(to: second, by: t) * 3
  }

  package func acceleration(at t: Double) -> Point {
    (start - control1 * 2 + control2).interpolated(to: control1 - control2 * 2 + end, by: t) * 6
  }

  /// The mean of the chord and the control polygon (Gravesen's estimate).
  @inlinable package var approximateLength: Double {
    let polygon =
      start.distance(to: control1) + control1.distance(to: control2) + control2.distance(to: end)
    return (start.distance(to: end) + polygon) / 2
  }

  /// The box round the control points, which holds the curve.
  @inlinable package var hull: Rect { Rect(start, end).union(Rect(control1, control2)) }

  /// The part between two parameters.
  package func part(from lower: Double, to upper: Double) -> Cubic {
    let first = point(at: lower)
    let last = point(at: upper)
    let reach = (upper - lower) / 3
    return Cubic(
      start: first, control1: first + velocity(at: lower) * reach,
      control2: last - velocity(at: upper) * reach, end: last)
  }

  /// How many equal parameter steps keep a polyline within `tolerance` (Wang's formula).
  @inlinable @inline(__always) package func stepCount(tolerance: Double) -> Int {
    let first = start - control1 * 2 + control2
    let second = control1 - control2 * 2 + end
    let squaredBend = max(first.dot(first), second.dot(second))
    // Most segments are short, and need no roots.
    if 0.5625 * squaredBend < tolerance * tolerance { return 1 }
    let steps = (0.75 * squaredBend.squareRoot() / tolerance).squareRoot()
    // Truncating is an instruction, where rounding up is a call.
    return steps < 4095 ? Int(steps) + 1 : steps.isNaN ? 1 : 4096
  }

  @inlinable package func mapPoints(_ move: (Point) -> Point) -> Cubic {
    Cubic(start: move(start), control1: move(control1), control2: move(control2), end: move(end))
  }
}
