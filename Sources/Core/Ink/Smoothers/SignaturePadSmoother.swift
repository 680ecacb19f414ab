/// The curve of Szymon Nowak's signature_pad, which follows Square's "Smoother Signatures".
struct SignaturePadSmoother: Smoother {
  static let name: String = "signature-pad"
  static let title: String = "signature_pad"
  static let summary: String =
    "Skips samples close to the last one kept, and curves through the rest, as many web forms do."
  static let spacing = Parameter(
    "spacing", "A sample no further than this from the last one kept is skipped", unit: "px",
    range: 0...20, default: 5
  ).strengthening(through: [0, 1.5, 3, 5, 7, 10, 14])
  static let ending = Parameter(
    "ending",
    "Whether the ink reaches the pen, or stops one kept sample short as the original does",
    choices: ["pen", "short"])
  static let parameters: [Parameter] = [spacing, ending]

  private let spacing: Double
  private let reachesPen: Bool
  private var kept: Chain?
  private var newest: Knot?

  /// The last two kept samples, between which nothing is drawn until the next is known.
  private struct Chain {
    var start: Point
    var control: Point
    var end: Knot

    /// The tangent at a sample is parallel to the line between the middles of its two chords, as
    /// long as that line, and divided as the chords' lengths are.
    mutating func extend(to next: Knot, spans: inout [CurveSpan]) {
      let before = start.distance(to: end.position)
      let after = end.position.distance(to: next.position)
      let tangent = (next.position - start) / 2
      let share = before > 0 ? before / (before + after) : 0
      if start != end.position {
        let path = Cubic(
          start: start, control1: control, control2: end.position - tangent * share,
          end: end.position)
        spans.append(CurveSpan(path: path, endSample: end.sample))
      }
      self = Chain(start: end.position, control: end.position + tangent * (1 - share), end: next)
    }
  }

  init(_ settings: Smoothing) {
    spacing = settings[Self.spacing]
    reachesPen = settings[Self.ending] < 1
  }

  mutating func append(_ sample: Sample, index: Int, settled: inout [CurveSpan]) {
    let knot = Knot(sample, index: index)
    newest = knot
    guard let last = kept?.end else {
      kept = Chain(start: knot.position, control: knot.position, end: knot)
      return
    }
    if last.position.distance(to: knot.position) > spacing {
      kept?.extend(to: knot, spans: &settled)
    }
  }

  func appendTail(to spans: inout [CurveSpan]) {
    guard reachesPen, var ending = kept, let newest else { return }
    if newest.position != ending.end.position { ending.extend(to: newest, spans: &spans) }
    ending.extend(to: ending.end, spans: &spans)
  }
}
