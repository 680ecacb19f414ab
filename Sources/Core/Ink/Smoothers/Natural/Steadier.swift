/// Calms ink that another smoother drew, by fairing it.
///
/// Making the fit itself stiffer in time would not do: it rings at every stop, and is then rougher.
struct Steadier: Sendable {
  /// Up to this steadiness the strength rises from nothing. From there on it is that of `fair`.
  private static let onset: Double = 0.5
  /// In px: how closely the points that are faired follow the ink, with at most so many a span.
  private static let tolerance: Double = 0.02
  private static let mostSteps: Int = 8

  private var fairing: Fairing
  /// The raw sample at the end of the ink taken so far, once there is some.
  private var sample: Double?

  init(steadiness: Double) {
    var temper = FairingParameters(steadiness: steadiness)
    // The root makes the first steps of a slider show.
    temper.reach *= min(steadiness / Self.onset, 1).squareRoot()
    fairing = Fairing(temper)
  }

  /// Replaces the spans from `first` on, which lie among `reports`, with those that settle.
  mutating func calm(_ spans: inout [CurveSpan], from first: Int, reports: [Report]) {
    let rough = first..<spans.count
    for index in rough {
      let span = spans[index]
      if sample == nil { add(Knot(span.path.start, sample: reports[0].knot.sample)) }
      let start = sample ?? span.endSample
      let steps = min(span.path.stepCount(tolerance: Self.tolerance), Self.mostSteps)
      for step in 1..<steps {
        let t = Double(step) / Double(steps)
        add(Knot(span.path.point(at: t), sample: start.interpolated(to: span.endSample, by: t)))
      }
      add(Knot(span.path.end, sample: span.endSample))
    }
    spans.removeSubrange(rough)

    func add(_ knot: Knot) {
      fairing.append(knot, time: reports.time(atSample: knot.sample), settled: &spans)
      sample = knot.sample
    }
  }

  /// Replaces the spans from `first` on, which end the stroke, with all the ink that is left.
  func calmTail(_ spans: inout [CurveSpan], from first: Int, reports: [Report]) {
    var ending = self
    ending.calm(&spans, from: first, reports: reports)
    ending.fairing.appendTail(to: &spans)
  }
}

extension [Report] {
  fileprivate func time(atSample sample: Double) -> Double {
    let before = self[dropLast().lastIndex { $0.knot.sample <= sample } ?? 0]
    let after = first { $0.knot.sample > before.knot.sample } ?? before
    let share = (sample - before.knot.sample) / Swift.max(after.knot.sample - before.knot.sample, 1)
    return before.time.interpolated(to: after.time, by: share)
  }
}
