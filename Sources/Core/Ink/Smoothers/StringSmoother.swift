/// The stabiliser of painting programs, which the lazy-brush library calls a lazy radius.
struct StringSmoother: Smoother {
  static let name: String = "string"
  static let title: String = "Pulled string"
  static let summary: String =
    "Pulls the ink along on a string, so a move that leaves the string slack draws nothing."
  static let length = Parameter(
    "length", "The string's length: detail smaller than this is lost", unit: "px", range: 0...60,
    default: 6
  ).strengthening(through: [0.5, 1, 2, 3.5, 6, 10, 16])
  static let parameters: [Parameter] = [length]

  private let length: Double
  private var tip: Knot?
  private var pen: Knot?

  init(_ settings: Smoothing) {
    length = settings[Self.length]
  }

  mutating func append(_ sample: Sample, index: Int, settled: inout [CurveSpan]) {
    let knot = Knot(sample, index: index)
    pen = knot
    guard let start = tip else {
      tip = knot
      return
    }
    let string = knot.position - start.position
    guard string.length > length else { return }
    let end = Knot(knot.position - string.normalized * length, sample: knot.sample)
    guard end.position != start.position else { return }
    settled.append(CurveSpan(lineFrom: start, to: end))
    tip = end
  }

  /// The string itself, which becomes ink at lift.
  func appendTail(to spans: inout [CurveSpan]) {
    guard let tip, let pen, tip.position != pen.position else { return }
    spans.append(CurveSpan(lineFrom: tip, to: pen))
  }
}
