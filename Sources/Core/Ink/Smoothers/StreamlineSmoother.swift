/// The centre line of Steve Ruiz's perfect-freehand, without the outline that it draws round it.
struct StreamlineSmoother: Smoother {
  static let name: String = "streamline"
  static let title: String = "Streamline"
  static let summary: String =
    "Goes only part of the way to each sample, as perfect-freehand does, whatever the device's rate."
  static let amount = Parameter(
    "amount", "Higher is calmer, and cuts more corners", range: 0...1, default: 0.5
  ).strengthening(through: [0.05, 0.2, 0.35, 0.5, 0.65, 0.8, 1])
  static let parameters: [Parameter] = [amount]

  /// The share of the way that is left at the greatest amount.
  private static let slowestPull: Double = 0.15

  private let pull: Double
  private var tip: Knot?
  private var newest: Knot?

  init(_ settings: Smoothing) {
    pull = 1.0.interpolated(to: Self.slowestPull, by: settings[Self.amount])
  }

  /// A stroke ends on its last sample, so a sample pulls only once another has come.
  mutating func append(_ sample: Sample, index: Int, settled: inout [CurveSpan]) {
    guard sample.position != newest?.position else { return }
    let knot = Knot(sample, index: index)
    defer { newest = knot }
    guard let start = tip, let newest else {
      tip = knot
      return
    }
    let end = Knot(
      start.position.interpolated(to: newest.position, by: pull), sample: newest.sample)
    if end.position != start.position { settled.append(CurveSpan(lineFrom: start, to: end)) }
    tip = end
  }

  func appendTail(to spans: inout [CurveSpan]) {
    guard let tip, let newest, tip.position != newest.position else { return }
    spans.append(CurveSpan(lineFrom: tip, to: newest))
  }
}
