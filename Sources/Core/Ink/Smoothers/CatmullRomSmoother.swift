/// Simplifies at lift and then interpolates, as in Andolasoft, "How To Draw Smooth Lines In iOS Apps".
struct CatmullRomSmoother: Smoother {
  static let name: String = "catmull-rom"
  static let title: String = "Simplify + Catmull-Rom"
  static let summary: String =
    "Shows raw lines until you lift, then keeps only the key samples and curves through those."
  static let epsilon = Parameter(
    "epsilon", "How far a dropped sample may lie from the simplified line", unit: "px",
    range: 0...20, default: 2
  ).strengthening(through: [0.5, 1, 1.5, 2, 3, 4.5, 7])
  static let simplifier = Parameter(
    "simplifier", "Ramer-Douglas-Peucker or Lang", choices: ["rdp", "lang"])
  static let pieces = Parameter(
    "pieces", "How many straight pieces draw each span", range: 1...32, default: 4
  ).inWholeNumbers
  static let parameters: [Parameter] = [epsilon, simplifier, pieces]

  private let simplifier: Simplifier
  private let pieces: Int
  private var knots: [Knot] = []

  init(_ settings: Smoothing) {
    simplifier = Simplifier(
      method: settings[Self.simplifier] < 1 ? .douglasPeucker : .lang,
      tolerance: settings[Self.epsilon])
    pieces = Int(saturating: settings[Self.pieces].rounded())
  }

  mutating func append(_ sample: Sample, index: Int, settled: inout [CurveSpan]) {
    guard sample.position != knots.last?.position else { return }
    let knot = Knot(sample, index: index)
    if let last = knots.last { settled.append(CurveSpan(lineFrom: last, to: knot)) }
    knots.append(knot)
  }

  func appendTail(to spans: inout [CurveSpan]) {}

  func replacement() -> [CurveSpan]? {
    let kept = simplifier.simplify(knots)
    // A loop smaller than the tolerance would vanish.
    guard var last = kept.first, kept.contains(where: { $0.position != last.position }) else {
      return nil
    }
    var spans: [CurveSpan] = []
    for index in 1..<kept.count {
      let (start, end) = (kept[index - 1], kept[index])
      let (before, after) = (kept[max(index - 2, 0)], kept[min(index + 1, kept.count - 1)])
      let path = Cubic(
        from: start.position, velocity: (end.position - before.position) / 2,
        to: end.position, velocity: (after.position - start.position) / 2)
      for piece in 1...pieces {
        let t = Double(piece) / Double(pieces)
        let next = Knot(path.point(at: t), sample: start.sample.interpolated(to: end.sample, by: t))
        spans.append(CurveSpan(lineFrom: last, to: next))
        last = next
      }
    }
    return spans
  }
}
