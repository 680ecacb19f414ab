/// Catmull-Rom with uneven knots: Yuksel, Schaefer and Keyser, "Parameterization and Applications
/// of Catmull-Rom Curves" (2011).
struct CentripetalSmoother: Smoother {
  static let name: String = "centripetal"
  static let title: String = "Centripetal"
  static let summary: String =
    "Curves through every sample with knots spaced by the root of distance, so no span loops."
  static let exponent = Parameter(
    "exponent", "The power of distance that spaces the knots: 0 is uniform, 1 is chordal",
    range: 0...1, default: 0.5)
  static let parameters: [Parameter] = [exponent]

  private let exponent: Double
  private var previous: Point?
  private var newest: Knot?
  /// The knot interval from `previous` to `newest`, and the derivative at `previous`.
  private var interval: Double = 1
  private var tangent: Point = .zero

  init(_ settings: Smoothing) {
    exponent = settings[Self.exponent]
  }

  mutating func append(_ sample: Sample, index: Int, settled: inout [CurveSpan]) {
    let knot = Knot(sample, index: index)
    guard let middle = newest else {
      newest = knot
      return
    }
    let step = knot.position - middle.position
    guard step.length > 0 else { return }
    let next = pow(step.length, exponent)
    var slope = step / next
    if let previous {
      let before = (middle.position - previous) / interval
      slope = before.interpolated(to: slope, by: interval / (interval + next))
      settled.append(span(from: previous, to: middle, endTangent: slope))
    }
    (previous, newest, interval, tangent) = (middle.position, knot, next, slope)
  }

  func appendTail(to spans: inout [CurveSpan]) {
    guard let previous, let newest else { return }
    let slope = (newest.position - previous) / interval
    spans.append(span(from: previous, to: newest, endTangent: slope))
  }

  private func span(from start: Point, to end: Knot, endTangent: Point) -> CurveSpan {
    let path = Cubic(
      from: start, velocity: tangent * interval, to: end.position, velocity: endTangent * interval)
    return CurveSpan(path: path, endSample: end.sample)
  }
}
