/// A sample that moved the pointer, and when it is believed to have been measured.
struct Report: Sendable {
  let knot: Knot
  /// The move from the report before.
  let step: Point
  /// Its timestamp, in ms.
  let time: Double
  /// The time since the report before in ms, by the timestamps, and as corrected.
  let stampedInterval: Double
  var interval: Double = 0
  /// Whether the pointer stayed put for all but the last period of the interval.
  var followsRest = false
}

/// Recovers the device's steady beat from timestamps that are rounded, late or repeated.
struct ReportClock: Sendable {
  /// How many reports a device is judged from.
  static let memory: Int = 32
  /// In ms and px/ms: the slowest beat and the fastest hand that ``HandModel`` suits. Beyond either,
  /// time is rescaled, which leaves the shape of the path as it is.
  private static let longestPeriod: Double = 40
  private static let fastestHand: Double = 5
  /// In ms: the longest that a busy system holds events back, and a gap long enough for the hand to
  /// forget its motion.
  private static let longestStall: Double = 16
  private static let longestGap: Double = 100
  /// Timestamps are whole milliseconds, so intervals that differ by this are the same.
  private static let rounding: Double = 1.01
  /// In px: after a skipped beat, a step under this means a slow hand and not a lost event.
  private static let creep: Double = 2.5
  /// A pause lasts over this many beats, and the hand seems over this many times slower in it.
  private static let pause: Double = 3

  /// The time between reports while the pointer moves, in ms: by the timestamps, and as rescaled.
  private var beat: Double = 8
  private(set) var period: Double = 8

  /// Corrects the intervals of the reports from `first` on.
  mutating func retime(_ reports: inout [Report], from first: Int, isWholePixels: Bool) {
    let recent = max(reports.count - Self.memory, 1)..<reports.count
    findBeat(in: reports[recent])
    let fastest = reports[recent].reduce(0) { max($0, pace(of: $1)) }
    period = min(max(beat, fastest / Self.fastestHand), Self.longestPeriod)
    let ignoresDelays = stepsKeepTheBeat(in: reports[recent])
    // A report that came too soon shows that the ones before it came late.
    var owed: Double = 0
    for index in (first..<reports.count).reversed() {
      let report = reports[index]
      var interval = report.stampedInterval - owed
      owed = (beat - interval).clamped(to: 0...Self.longestStall)
      if owed < Self.rounding, report.stampedInterval > 0 { owed = 0 }
      if interval < beat + Self.rounding {
        interval = min(beat, max(interval, 0) + Self.longestStall)
      }
      let beats = interval / beat
      let isCreeping = isWholePixels && max(abs(report.step.x), abs(report.step.y)) < Self.creep
      let rests = isCreeping ? beats > 1.5 : beats > Self.pause && slows(at: index, in: reports)
      reports[index].followsRest = rests
      reports[index].interval = min(
        period * beats, ignoresDelays && !rests ? period : Self.longestGap)
    }
  }

  /// How far the pointer moved in each beat, in px.
  private func pace(of report: Report) -> Double {
    report.step.length / max(report.stampedInterval / beat, 1)
  }

  /// Tells a pause from lost events, across which the hand keeps its pace.
  private func slows(at index: Int, in reports: [Report]) -> Bool {
    let limit = Self.pause * pace(of: reports[index])
    return limit < pace(of: reports[index - 1])
      && (index + 1 == reports.count || limit < pace(of: reports[index + 1]))
  }

  /// Whether the steps are more even than the speeds: then uneven times are only late delivery.
  private func stepsKeepTheBeat(in reports: ArraySlice<Report>) -> Bool {
    func change(_ a: Double, _ b: Double) -> Double { abs(a - b) / (a + b) }
    var lead: Double = 0
    for (a, b) in zip(reports, reports.dropFirst()) where !a.followsRest && !b.followsRest {
      lead += change(pace(of: a), pace(of: b)) - change(a.step.length, b.step.length)
    }
    return lead > 0
  }

  /// The shortest interval that recurs: longer ones skip beats, and a stall leaves a stray short one.
  private mutating func findBeat(in reports: ArraySlice<Report>) {
    var (first, second, third, count) = (Double.infinity, Double.infinity, Double.infinity, 0)
    for report in reports where report.stampedInterval > 0 {
      third = min(third, max(second, report.stampedInterval))
      second = min(second, max(first, report.stampedInterval))
      first = min(first, report.stampedInterval)
      count += 1
    }
    guard count > 0 else { return }
    let typical = count < 3 ? first : count < 6 ? second : third
    var (total, matches) = (0.0, 0.0)
    for report in reports
    where report.stampedInterval > 0 && abs(report.stampedInterval - typical) < Self.rounding {
      total += report.stampedInterval
      matches += 1
    }
    beat = max(total / matches, 0.1)
  }
}
