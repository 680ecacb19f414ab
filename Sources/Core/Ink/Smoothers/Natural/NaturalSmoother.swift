/// Estimates where the hand was, from a model of hands and a measured model of the device.
///
/// Each sample is retimed (``ReportClock``), weighed (``NoiseMeter``) and fitted (``MotionFit``).
/// The fit settles as ink a few samples behind the pen (``FitTracer``), which ``Steadier`` may
/// then calm.
struct NaturalSmoother: Smoother {
  static let name: String = "natural"
  static let title: String = "Natural"
  static let summary: String =
    "Works out where your hand really was, from how hands move and how noisy the device is."
  static let steadiness = Parameter(
    "steadiness", "Calms a shaky hand, at the cost of small detail", range: 0...1, default: 0
  ).strengthening(through: [0, 0.1, 0.25, 0.4, 0.55, 0.75, 1])
  static let parameters: [Parameter] = [steadiness]

  /// How many reports wait to settle. Later ones say little more about the ink.
  private static let tailLength: Int = 8

  /// The latest reports. The last is number `newest`, counting from the start of the stroke.
  private var reports: [Report] = []
  private var newest: Int = -1
  private var clock = ReportClock()
  private var meter = NoiseMeter()
  private var fit = MotionFit(at: .zero, report: 0)
  private var tracer = FitTracer(sample: 0)
  /// The intervals that the fit has for the unsettled reports.
  private var fittedIntervals: [Double] = []
  private var steadier: Steadier?

  init(_ settings: Smoothing) {
    let steadiness = settings[Self.steadiness]
    if steadiness > 0 { steadier = Steadier(steadiness: steadiness) }
  }

  mutating func append(_ sample: Sample, index: Int, settled: inout [CurveSpan]) {
    let previous = reports.last?.knot.position
    guard sample.position != previous else { return }
    let report = Report(
      knot: Knot(sample, index: index), step: sample.position - (previous ?? sample.position),
      time: sample.time,
      stampedInterval: max(sample.time - (reports.last?.time ?? sample.time), 0))
    reports.append(report)
    newest += 1
    guard previous != nil else {
      fit = MotionFit(at: sample.position, report: 0)
      tracer = FitTracer(sample: report.knot.sample)
      return
    }
    meter.note(step: report.step)
    clock.retime(&reports, from: firstOpen, isWholePixels: meter.isWholePixels)
    if newest == 1 { fit.allow(firstVelocity: report.step / max(reports[1].interval, 8)) }
    updateNodes()
    refine()
    settle(into: &settled)
  }

  func appendTail(to spans: inout [CurveSpan]) {
    let first = spans.count
    appendFittedTail(to: &spans)
    steadier?.calmTail(&spans, from: first, reports: reports)
  }

  private func appendFittedTail(to spans: inout [CurveSpan]) {
    guard newest > 0, let tip = reports.last?.knot else { return }
    guard newest > 1 else { return spans.append(CurveSpan(lineFrom: reports[0].knot, to: tip)) }
    var ending = tracer
    let first = spans.count
    for index in firstOpen..<reports.count {
      ending.advance(along: fit.nodes, to: index, of: reports, spans: &spans)
    }
    spans.bend(from: first, onto: tip.position)
  }

  /// The place in `reports` of the oldest that has not settled.
  private var firstOpen: Int { reports.count - (newest - fit.nodes[tracer.node].report) }

  /// Gives the fit the new report, and the clock's corrections to the ones before.
  private mutating func updateNodes() {
    let first = firstOpen
    for index in first..<reports.count {
      let report = reports[index]
      let number = newest - (reports.count - 1 - index)
      let slot = index - first
      if slot < fittedIntervals.count {
        let old = fittedIntervals[slot]
        guard report.interval != old else { continue }
        if abs(report.interval - old) <= clock.period / 10 {
          fit.stretch(report: number, by: report.interval / old)
          fittedIntervals[slot] = report.interval
          continue
        }
        fittedIntervals.removeLast(fittedIntervals.count - slot)
      }
      fit.extend(to: report, number: number, period: clock.period)
      fittedIntervals.append(report.interval)
    }
  }

  private mutating func refine() {
    let device = meter.measure(reports)
    // To the corner of a pixel, and three deviations more.
    tracer.doubt = 0.5.squareRoot() + 3 * device.variance.squareRoot()
    fit.refine(device: device)
    guard !fit.nodes[fit.nodes.count - 1].motion.position.isFinite else { return }
    // Start afresh from the settled ink. Until the next report, the tracer interpolates.
    let anchor = fit.nodes[tracer.node]
    fit = MotionFit(at: anchor.observed, report: anchor.report)
    tracer.node = 0
    fittedIntervals.removeAll(keepingCapacity: true)
    updateNodes()
  }

  private mutating func settle(into settled: inout [CurveSpan]) {
    let first = settled.count
    while fittedIntervals.count > Self.tailLength {
      tracer.advance(along: fit.nodes, to: firstOpen, of: reports, spans: &settled)
      fittedIntervals.removeFirst()
    }
    steadier?.calm(&settled, from: first, reports: reports)
    fit.forget(tracer.node)
    tracer.node = 0
    let kept = ReportClock.memory + Self.tailLength
    if reports.count >= 2 * kept { reports.removeFirst(kept) }
  }
}
