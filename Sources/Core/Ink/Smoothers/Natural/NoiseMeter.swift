/// How far a device's reports are to be trusted.
struct DeviceNoise: Sendable {
  var isWholePixels: Bool
  /// The variance of a position on each axis in px², before any rounding to whole pixels.
  var variance: Double
}

/// Measures a device's noise from fourth differences, which hold almost none of the hand's motion.
struct NoiseMeter: Sendable {
  /// In px: differences of longer steps than this do hold the hand's motion.
  private static let longestStride: Double = 10.5
  /// Until there are this many reports, the clock's corrections may still change much.
  private static let warmUp: Int = 9
  /// In px²: under this, wobble is a good pen's fine detail, and is kept.
  private static let detail: Double = 0.04
  /// In px²: what rounding alone measures as, and the least for any device.
  private static let roundingAlone: Double = 0.125
  private static let leastVariance: Double = 0.0003

  /// Whether every step so far is whole pixels. The positions may share any fraction.
  private(set) var isWholePixels = true
  private var total: Double = 0
  private var weight: Double = 0

  mutating func note(step: Point) {
    let fraction = step - step.rounded
    if abs(fraction.x) + abs(fraction.y) > 0.004 { isWholePixels = false }
  }

  /// Takes in the newest of `reports` whose time is no longer likely to be corrected.
  mutating func measure(_ reports: [Report]) -> DeviceNoise {
    let isWarm = reports.count > Self.warmUp
    if !isWarm { (total, weight) = (0, 0) }
    for end in isWarm ? reports.count - 3..<reports.count - 2 : 4..<max(reports.count, 4) {
      guard let size = difference(in: reports, endingAt: end) else { continue }
      let kept = 1 - 1 / Double(ReportClock.memory)
      (total, weight) = (total * kept + size, weight * kept + 1)
    }
    // Sizes are averaged, not their squares, so that a sharp corner counts for little.
    let measured = weight > 0 ? 1.2 * (total / weight) * (total / weight) : 0
    var variance = Self.leastVariance
    if isWholePixels {
      variance += max(measured - Self.roundingAlone, 0) * weight / (weight + 4)
    } else {
      variance += measured * measured * measured / (measured * measured + Self.detail * Self.detail)
    }
    return DeviceNoise(isWholePixels: isWholePixels, variance: variance)
  }

  /// The fourth divided difference, scaled so that its mean square is the noise's variance.
  private func difference(in reports: [Report], endingAt end: Int) -> Double? {
    var times = SIMD8<Double>.zero
    for offset in 1...4 {
      let report = reports[end - 4 + offset]
      times[offset] = times[offset - 1] + report.interval
      guard !report.followsRest, report.step.length < Self.longestStride else { return nil }
    }
    var (sum, squares) = (Point.zero, 0.0)
    for offset in 0...4 {
      var product: Double = 1
      for other in 0...4 where other != offset { product *= times[offset] - times[other] }
      sum += (reports[end - 4 + offset].knot.position - reports[end].knot.position) / product
      squares += 1 / (product * product)
    }
    return sum.length / (2 * squares).squareRoot()
  }
}
