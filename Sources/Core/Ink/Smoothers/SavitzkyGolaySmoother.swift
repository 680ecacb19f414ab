/// Savitzky and Golay's quadratic filter (1964), as Stylus Labs' Write applies it: near either end,
/// the weights that have no sample on both sides are left out.
struct SavitzkyGolaySmoother: Smoother {
  static let name: String = "savitzky-golay"
  static let title: String = "Savitzky-Golay"
  static let summary: String =
    "Moves each sample onto the parabola that fits its neighbours best, so loops keep their size."
  static let reach = Parameter(
    "reach", "How many samples on each side are fitted", range: 1...16, default: 4
  ).inWholeNumbers.strengthening(through: [2, 3, 4, 6, 8, 12, 16])
  static let parameters: [Parameter] = [reach]

  private let reach: Int
  private var knots: [Knot] = []
  /// The place in `knots` of the first that lacks some of its later neighbours.
  private var firstOpen: Int = 1
  private var tip = Knot(.zero, sample: 0)

  init(_ settings: Smoothing) {
    reach = Int(saturating: settings[Self.reach].rounded())
  }

  mutating func append(_ sample: Sample, index: Int, settled: inout [CurveSpan]) {
    guard sample.position != knots.last?.position else { return }
    knots.append(Knot(sample, index: index))
    if knots.count == 1 { tip = knots[0] }
    guard firstOpen + reach < knots.count else { return }
    settled.appendLine(from: &tip, to: filtered(at: firstOpen))
    if firstOpen < reach { firstOpen += 1 } else { knots.removeFirst() }
  }

  func appendTail(to spans: inout [CurveSpan]) {
    var tip = tip
    for index in knots.indices.dropFirst(firstOpen) {
      spans.appendLine(from: &tip, to: filtered(at: index))
    }
  }

  private func filtered(at index: Int) -> Knot {
    let center = knots[index]
    let peak = Double(3 * reach * (reach + 1) - 1)
    var total = peak
    var pull = Point.zero
    for step in stride(from: 1, through: min(reach, index, knots.count - 1 - index), by: 1) {
      let weight = peak - Double(5 * step * step)
      let before = knots[index - step].position - center.position
      let after = knots[index + step].position - center.position
      pull += (before + after) * weight
      total += 2 * weight
    }
    return Knot(center.position + pull / total, sample: center.sample)
  }
}
