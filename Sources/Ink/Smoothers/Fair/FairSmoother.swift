/// The calmest curve near the samples: what the writer meant, where `natural` finds what the hand
/// did. ``Fairing`` does the work.
struct FairSmoother: Smoother {
  static let name: String = "fair"
  static let title: String = "Fair"
  static let summary: String =
    "Draws the calmest curve near the samples and keeps corners, so a mouse writes like a pen."
  static let parameters: [Parameter] = [Smoothing.steadiness]

  /// The ``Batten/reach`` with no steadiness, and with all.
  private static let reaches: (least: Double, most: Double) = (4.2, 7)

  private var fairing: Fairing

  init(_ settings: Smoothing) {
    let steadiness = settings[Smoothing.steadiness]
    fairing = Fairing(reach: Self.reaches.least.interpolated(to: Self.reaches.most, by: steadiness))
  }

  mutating func append(_ sample: Sample, index: Int, settled: inout [Span]) {
    fairing.append(Knot(sample, index: index), time: sample.time, settled: &settled)
  }

  func appendTail(to spans: inout [Span]) {
    fairing.appendTail(to: &spans)
  }
}
