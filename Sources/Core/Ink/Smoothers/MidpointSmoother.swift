/// ``BezierSmoother`` with smooth joins, from the same article.
struct MidpointSmoother: Smoother {
  static let name: String = "midpoint"
  static let title: String = "Midpoint"
  static let summary: String =
    "Like Bézier, but moves each join half way between its neighbours, trading kinks for cut bends."

  private var group: [Knot] = []

  init(_ settings: Smoothing) {}

  mutating func append(_ sample: Sample, index: Int, settled: inout [CurveSpan]) {
    guard sample.position != group.last?.position else { return }
    let knot = Knot(sample, index: index)
    if group.count == 4 {
      group[3] = group[2].interpolated(to: knot, by: 0.5)
      appendTail(to: &settled)
      group.removeFirst(3)
    }
    group.append(knot)
  }

  func appendTail(to spans: inout [CurveSpan]) {
    if let span = CurveSpan(controlledBy: group) { spans.append(span) }
  }
}
