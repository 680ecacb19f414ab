/// Cubics through the samples with central-difference tangents, as in Gladman's SmoothScribble.
struct HermiteSmoother: Smoother {
  static let name: String = "hermite"
  static let title: String = "Hermite"
  static let summary: String =
    "Passes a cubic through every sample, heading from the sample before it to the one after."
  static let alpha = Parameter(
    "alpha", "How far the control points reach along the tangents", range: 0...1, default: 1.0 / 3)
  static let parameters: [Parameter] = [alpha]

  private let alpha: Double
  private var previous: Point?
  private var previousTangent: Point = .zero
  private var newest: Point?
  private var newestIndex: Int = 0

  init(_ settings: Smoothing) {
    alpha = settings[Self.alpha]
  }

  mutating func append(_ sample: Sample, index: Int, settled: inout [CurveSpan]) {
    let point = sample.position
    guard point != newest else { return }
    if let newest {
      let tangent = (point - (previous ?? newest)) / 2
      if let previous { settled.append(span(from: previous, to: newest, endTangent: tangent)) }
      (previous, previousTangent) = (newest, tangent)
    }
    (newest, newestIndex) = (point, index)
  }

  func appendTail(to spans: inout [CurveSpan]) {
    guard let previous, let newest else { return }
    spans.append(span(from: previous, to: newest, endTangent: (newest - previous) / 2))
  }

  private func span(from start: Point, to end: Point, endTangent: Point) -> CurveSpan {
    let path = Cubic(
      start: start, control1: start + previousTangent * alpha, control2: end - endTangent * alpha,
      end: end)
    return CurveSpan(path: path, endSample: Double(newestIndex))
  }
}
