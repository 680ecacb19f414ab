/// A point on the way, with the raw sample that it stands for.
struct Knot: Sendable {
  var position: Point
  /// The index of that sample; fractional between two.
  var sample: Double

  init(_ position: Point, sample: Double) {
    self.position = position
    self.sample = sample
  }

  init(_ sample: Sample, index: Int) {
    self.init(sample.position, sample: Double(index))
  }

  func interpolated(to other: Knot, by fraction: Double) -> Knot {
    Knot(
      position.interpolated(to: other.position, by: fraction),
      sample: sample.interpolated(to: other.sample, by: fraction))
  }
}

extension CurveSpan {
  init(lineFrom start: Knot, to end: Knot) {
    self.init(path: Cubic(lineFrom: start.position, to: end.position), endSample: end.sample)
  }

  /// The Bézier curve with two, three or four control points.
  init?(controlledBy knots: [Knot]) {
    guard knots.count > 1, let start = knots.first?.position, let end = knots.last else {
      return nil
    }
    guard knots.count > 2 else {
      self.init(lineFrom: knots[0], to: end)
      return
    }
    // A quadratic is the cubic whose control points lie two thirds of the way to its own.
    let reach = knots.count == 3 ? 2.0 / 3 : 1
    let path = Cubic(
      start: start, control1: start.interpolated(to: knots[1].position, by: reach),
      control2: end.position.interpolated(to: knots[knots.count - 2].position, by: reach),
      end: end.position)
    self.init(path: path, endSample: end.sample)
  }
}

extension [CurveSpan] {
  /// Draws a line to `end`, unless `tip` is there already, and moves `tip`.
  mutating func appendLine(from tip: inout Knot, to end: Knot) {
    if tip.position != end.position { append(CurveSpan(lineFrom: tip, to: end)) }
    tip = end
  }
}

extension Cubic {
  /// The curve with these derivatives at its ends (Hermite's form).
  init(from start: Point, velocity first: Point, to end: Point, velocity last: Point) {
    self.init(start: start, control1: start + first / 3, control2: end - last / 3, end: end)
  }
}
