/// Straight lines through the samples, as in Gladman's SmoothScribble.
struct SimpleSmoother: Smoother {
  static let name: String = "simple"
  static let title: String = "Simple"
  static let summary: String =
    "Joins the samples with straight lines, so every flaw of the device shows."

  private var last: Point?

  init(_ settings: Smoothing) {}

  mutating func append(_ sample: Sample, index: Int, settled: inout [CurveSpan]) {
    if let last, last != sample.position {
      settled.append(
        CurveSpan(path: Cubic(lineFrom: last, to: sample.position), endSample: Double(index)))
    }
    last = sample.position
  }

  func appendTail(to spans: inout [CurveSpan]) {}
}
