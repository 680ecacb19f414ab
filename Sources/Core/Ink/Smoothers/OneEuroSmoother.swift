/// Casiez, Roussel and Vogel, "1€ Filter" (2012), followed by ``HermiteSmoother``.
struct OneEuroSmoother: Smoother {
  static let name: String = "one-euro"
  static let title: String = "1€ filter"
  static let summary: String =
    "Averages recent samples, strongly when the pen is slow and hardly at all when it is fast."
  static let cutoff = Parameter(
    "cutoff", "The cutoff at rest: lower is calmer and lags more", unit: "Hz", range: 0.1...200,
    default: 60
  ).strengthening(through: [120, 60, 30, 15, 8, 4, 2])
  static let beta = Parameter(
    "beta", "How fast the cutoff rises with speed", unit: "Hz per px/s", range: 0...2, default: 0.3
  ).strengthening(through: [0.6, 0.3, 0.15, 0.08, 0.04, 0.02, 0.01])
  static let parameters: [Parameter] = [cutoff, beta]

  /// The cutoff in Hz for the estimate of speed, as in the paper.
  private static let speedCutoff: Double = 1

  private let cutoff: Double
  private let beta: Double
  private var hermite = HermiteSmoother(.hermite)
  private var newest: (sample: Sample, index: Int)?
  private var filtered: Point = .zero
  private var velocity: Point = .zero
  /// In seconds. A repeated timestamp reuses the last interval.
  private var interval: Double = 0.008

  init(_ settings: Smoothing) {
    (cutoff, beta) = (settings[Self.cutoff], settings[Self.beta])
  }

  mutating func append(_ sample: Sample, index: Int, settled: inout [CurveSpan]) {
    guard sample.position != newest?.sample.position else { return }
    if let (previous, previousIndex) = newest {
      let point = Sample(position: filtered, time: previous.time)
      hermite.append(point, index: previousIndex, settled: &settled)
      if sample.time > previous.time { interval = max((sample.time - previous.time) / 1000, 1e-6) }
      velocity = lowPass(velocity, (sample.position - filtered) / interval, Self.speedCutoff)
      filtered = lowPass(filtered, sample.position, cutoff + beta * velocity.length)
    } else {
      filtered = sample.position
    }
    newest = (sample, index)
  }

  /// The filter lags, so the newest sample stands in for its filtered point.
  func appendTail(to spans: inout [CurveSpan]) {
    guard let newest else { return }
    var ending = hermite
    ending.append(newest.sample, index: newest.index, settled: &spans)
    ending.appendTail(to: &spans)
  }

  private func lowPass(_ old: Point, _ new: Point, _ cutoff: Double) -> Point {
    old.interpolated(to: new, by: interval / (interval + 1 / (2 * .pi * cutoff)))
  }
}
