/// The calmest curve near the samples: what the writer meant, where `natural` finds what the hand
/// did. ``Fairing`` does the work.
struct FairSmoother: Smoother {
  static let name: String = "fair"
  static let title: String = "Fair"
  static let summary: String =
    "Draws the calmest curve near the samples and keeps corners, so a mouse writes like a pen."
  static let parameters: [Parameter] = [Smoothing.steadiness]

  private var fairing: Fairing

  init(_ settings: Smoothing) {
    fairing = Fairing(FairingParameters(steadiness: settings[Smoothing.steadiness]))
  }

  mutating func append(_ sample: Sample, index: Int, settled: inout [CurveSpan]) {
    fairing.append(Knot(sample, index: index), time: sample.time, settled: &settled)
  }

  func appendTail(to spans: inout [CurveSpan]) {
    fairing.appendTail(to: &spans)
  }
}
