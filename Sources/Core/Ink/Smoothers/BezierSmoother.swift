/// One cubic for each four samples, as in Tuts+, "Smooth Freehand Drawing on iOS".
struct BezierSmoother: Smoother {
  static let name: String = "bezier"
  static let title: String = "Bézier"
  static let summary: String =
    "Takes each four samples as the control points of one cubic, which leaves kinks at the joins."

  private var group: [Knot] = []

  init(_ settings: Smoothing) {}

  mutating func append(_ sample: Sample, index: Int, settled: inout [CurveSpan]) {
    guard sample.position != group.last?.position else { return }
    group.append(Knot(sample, index: index))
    guard group.count == 4 else { return }
    appendTail(to: &settled)
    group.removeFirst(3)
  }

  func appendTail(to spans: inout [CurveSpan]) {
    if let span = CurveSpan(controlledBy: group) { spans.append(span) }
  }
}
