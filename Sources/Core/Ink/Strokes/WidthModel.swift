/// Gives each sample a width: from pressure once the device has shown some, else from speed.
struct WidthModel: Sendable {
  /// Shares of the nib's width at rest and at great speed.
  private static let speedFactors: (rest: Double, fast: Double) = (1.04, 0.82)
  /// The speed, in px/ms, at which the width is half way between those.
  private static let briskSpeed: Double = 1.2
  /// The time in ms over which speed is averaged, which hides whole-pixel steps.
  private static let speedMemory: Double = 30
  /// The most that the factor changes in a millisecond, so that it cannot make lumps.
  private static let slewRate: Double = 0.0016
  /// A longer interval in ms counts as this, so that no one step changes the width visibly.
  private static let longestStep: Double = 12

  private let nib: Nib
  private var previous: Sample?
  /// Whether widths follow pressure.
  private(set) var hasPressure = false
  private var recentDistance: Double = 0
  private var recentTime: Double = 0
  private var speedFactor: Double = 1

  init(nib: Nib) {
    self.nib = nib
  }

  mutating func width(at sample: Sample) -> Double {
    guard !nib.isConstant else { return nib.width }
    defer { previous = sample }
    if let pressure = sample.pressure, hasPressure || pressure > 0 {
      hasPressure = true
      return nib.width * (0.5 + pow(pressure, nib.pressureCurve))
    }
    if let previous { followSpeed(from: previous, to: sample) }
    return nib.width * speedFactor
  }

  private mutating func followSpeed(from previous: Sample, to sample: Sample) {
    let interval = max(sample.time - previous.time, 0)
    let kept = exp(-interval / Self.speedMemory)
    recentDistance = recentDistance * kept + previous.position.distance(to: sample.position)
    recentTime = recentTime * kept + interval
    let speed = recentDistance / max(recentTime, 1)
    let target = Self.speedFactors.rest.interpolated(
      to: Self.speedFactors.fast, by: speed / (speed + Self.briskSpeed))
    let limit = Self.slewRate * min(interval, Self.longestStep)
    speedFactor += (target - speedFactor).clamped(to: -limit...limit)
  }
}
