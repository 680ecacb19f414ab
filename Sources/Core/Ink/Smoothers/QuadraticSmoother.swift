/// Quadratics between the midpoints of the steps, as tldraw and most HTML canvases draw.
struct QuadraticSmoother: Smoother {
  static let name: String = "quadratic"
  static let title: String = "Quadratic"
  static let summary: String =
    "Curves from the middle of one step to the middle of the next, as most web canvases do."

  /// Where the settled ink ends.
  private var tip: Knot?
  private var newest: Knot?

  init(_ settings: Smoothing) {}

  mutating func append(_ sample: Sample, index: Int, settled: inout [CurveSpan]) {
    guard sample.position != newest?.position else { return }
    let knot = Knot(sample, index: index)
    defer { newest = knot }
    guard let newest else { return }
    let middle = newest.interpolated(to: knot, by: 0.5)
    if let span = CurveSpan(controlledBy: tip.map { [$0, newest, middle] } ?? [newest, middle]) {
      settled.append(span)
    }
    tip = middle
  }

  func appendTail(to spans: inout [CurveSpan]) {
    if let tip, let newest { spans.append(CurveSpan(lineFrom: tip, to: newest)) }
  }
}
