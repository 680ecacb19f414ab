/// How freely a hand may change its motion during one step, judged from how it moves there.
///
/// The hand is driven by random jerk. It changes speed far more freely than direction, and both
/// most freely where its velocity is changing fast for its size. So lines stay straight and corners
/// stay sharp, with no corner detector. The constants are fitted to recorded handwriting.
struct HandModel: Sendable {
  /// The tempo, in radians a millisecond, at which the next two hold: writing at 5 Hz.
  private static let usualTempo: Double = 0.0316
  /// The tempo at a dead stop, where it would otherwise be infinite.
  private static let fastestTempo: Double = 0.3
  /// The times in ms that turn the squares of velocity, acceleration and jerk into jerk noise.
  private static let velocityTime: Double = 21
  private static let accelerationTime: Double = 55
  private static let jerkTime: Double = 3.2
  /// The share of the last two that may act in any direction.
  private static let spread: Double = 0.35
  /// Tension over tempo squared. Tension keeps the fit from swinging past a sparsely sampled turn.
  private static let tautness: Double = 1.5
  /// Jerk noise in px²/ms⁵: enough to leave a perfect line, and that of ordinary writing.
  private static let leastNoise: Double = 1e-11
  private static let usualNoise: Double = 2.4e-6

  /// The covariance of the motion at pen-down: anywhere, at up to about 0.3 px/ms and 0.02 px/ms².
  static var landing: MotionMatrix {
    MotionMatrix(pp: .round(100), vv: .round(0.1), aa: .round(5e-4))
  }

  /// The spectral density of the jerk.
  private(set) var noise: Matrix = .round(Self.usualNoise)
  /// In 1/ms²: see ``Transition``.
  private(set) var tension: Double = 0
  /// The jerk to expect: in a bend, the acceleration turns along with the heading.
  private(set) var drift: Point = .zero

  /// Ordinary writing, for a step about which nothing is known.
  init() {}

  init(from start: Motion, to end: Motion, duration: Double) {
    let velocity = (Matrix.along(start.velocity) + .along(end.velocity)) * 0.5
    let push = (end.velocity - start.velocity) * (1 / duration)
    let acceleration = Matrix.along(push)
    let jerk = Matrix.along((end.acceleration - start.acceleration) * (1 / duration))
    let slowest = acceleration.trace * (1 / (Self.fastestTempo * Self.fastestTempo))
    let perSpeedSquared = 1 / (velocity.trace + slowest + 1e-9)
    let tempoSquared = acceleration.trace * perSpeedSquared
    let haste = tempoSquared.squareRoot() * (1 / Self.usualTempo)
    let weight = haste * haste.squareRoot()
    let pace = velocity * (weight / (Self.velocityTime * Self.velocityTime * Self.velocityTime))
    let turn = acceleration * (weight / Self.accelerationTime) + jerk * Self.jerkTime
    noise = pace + turn + .round(turn.trace * Self.spread) + .round(Self.leastNoise)
    tension = Self.tautness * tempoSquared
    let turnRate = (start.velocity + end.velocity).cross(push) * 0.5 * perSpeedSquared
    drift = push.perpendicular * turnRate
  }
}
