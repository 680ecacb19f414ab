/// A sample that moved the pointer, and when it is believed to have been measured.
struct Report: Sendable {
  let knot: Knot
  /// The move from the report before.
  let step: Point
  /// The time since that report in ms, by the timestamps, and as corrected.
  let stampedInterval: Double
  var interval: Double = 0
  /// Whether the pointer stayed put for all but the last period of the interval.
  var followsRest = false
}

/// Recovers the device's steady beat from timestamps that are rounded, late or repeated.
struct ReportClock: Sendable {
  /// How many reports the period is judged from.
  static let memory: Int = 32
  /// In ms: the slowest device, the longest that a busy system holds events back, a gap that must
  /// be a pause, and a pause long enough for the hand to forget its motion.
  private static let longestPeriod: Double = 40
  private static let longestStall: Double = 16
  private static let shortestPause: Double = 30
  private static let longestPause: Double = 100
  /// Timestamps are whole milliseconds, so intervals that differ by this are the same.
  private static let rounding: Double = 1.01
  /// In px: after a skipped beat, a step under this means a slow hand and not a lost event.
  private static let creep: Double = 2.5

  /// The time between reports while the pointer moves, in ms.
  private(set) var period: Double = 8
  /// In ms²: how unevenly the timestamps follow the beat, even after correction.
  private(set) var variance: Double = 0

  /// Corrects the intervals of the reports from `first` on.
  mutating func retime(_ reports: inout [Report], from first: Int, isWholePixels: Bool) {
    findPeriod(in: reports.dropFirst().suffix(Self.memory))
    // A report that came too soon shows that the ones before it came late.
    var owed: Double = 0
    for index in (first..<reports.count).reversed() {
      let report = reports[index]
      var interval = report.stampedInterval - owed
      owed = (period - interval).clamped(to: 0...Self.longestStall)
      if owed < Self.rounding, report.stampedInterval > 0 { owed = 0 }
      if interval < period + Self.rounding { interval = period }
      let isCreeping = isWholePixels && max(abs(report.step.x), abs(report.step.y)) < Self.creep
      reports[index].interval = min(interval, Self.longestPause)
      reports[index].followsRest =
        interval > 1.5 * period && (isCreeping || interval > period + Self.shortestPause)
    }
    var (excess, count) = (0.0, 0.0)
    for report in reports.dropFirst().suffix(Self.memory / 2) where !report.followsRest {
      excess += (report.interval - period).clamped(to: 0...period)
      count += 1
    }
    variance = count > 0 ? 2 * (excess / count) * (excess / count) : 0
  }

  /// The shortest interval that recurs: longer ones skip beats, and a stall leaves a stray short one.
  private mutating func findPeriod(in reports: ArraySlice<Report>) {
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
    period = (total / matches).clamped(to: 0.1...Self.longestPeriod)
  }
}
