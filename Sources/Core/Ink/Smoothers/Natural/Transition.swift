/// How a motion carries on for a while when its jerk is `tension` times its velocity, plus noise.
///
/// As a matrix over position, velocity and acceleration, F = [1 s c; 0 d s; 0 k d].
struct Transition: Sendable {
  /// The series below are good up to this phase, squared.
  private static let largestPhase: Double = 6

  private let duration: Double
  private let s: Double
  private let c: Double
  private let d: Double
  private let k: Double

  init(duration: Double, tension: Double) {
    let squared = duration * duration
    let phase = min(tension * squared, Self.largestPhase)
    // The series of (cosh x - 1) / x² and of sinh x / x, where x² is the phase.
    let (even, odd) = (0.5 + phase * (1.0 / 24), 1 + phase * (1.0 / 6))
    self.duration = duration
    (s, c, d, k) = (duration * odd, squared * even, 1 + phase * even, phase * odd / duration)
  }

  /// F x, plus what a steady `jerk` adds.
  @inline(__always) func advance(_ x: Motion, jerk: Point) -> Motion {
    let gained = jerk * duration
    return Motion(
      position: x.position + x.velocity * s + x.acceleration * c + gained
        * (duration * duration * (1.0 / 6)),
      velocity: x.velocity * d + x.acceleration * s + gained * (duration / 2),
      acceleration: x.velocity * k + x.acceleration * d + gained)
  }

  /// Fᵀ x.
  @inline(__always) func retreat(_ x: Motion) -> Motion {
    Motion(
      position: x.position, velocity: x.position * s + x.velocity * d + x.acceleration * k,
      acceleration: x.position * c + x.velocity * s + x.acceleration * d)
  }

  /// F M Fᵀ, plus what white jerk with the spectral density `noise` adds.
  @inline(__always) func advance(_ m: MotionMatrix, noise: Matrix) -> MotionMatrix {
    let av = m.va.transposed
    let pp = m.pp + m.pv.transposed * s + m.pa.transposed * c
    let pv = m.pv + m.vv * s + av * c
    let pa = m.pa + m.va * s + m.aa * c
    let (vv, va) = (m.vv * d + av * s, m.va * d + m.aa * s)
    let (lowV, lowA) = (m.vv * k + av * d, m.va * k + m.aa * d)
    let first = noise * duration
    let second = first * (duration / 2)
    let third = second * (duration * (1.0 / 3))
    let fourth = third * (duration * 0.75)
    let fifth = fourth * (duration * 0.4)
    return MotionMatrix(
      pp: pp + pv * s + pa * c + fifth, pv: pv * d + pa * s + fourth, pa: pv * k + pa * d + third,
      vv: vv * d + va * s + third * 2, va: vv * k + va * d + second,
      aa: lowV * k + lowA * d + first)
  }

  /// Fᵀ M F.
  @inline(__always) func retreat(_ m: MotionMatrix) -> MotionMatrix {
    let (vp, ap, av) = (m.pv.transposed, m.pa.transposed, m.va.transposed)
    let pv = m.pp * s + m.pv * d + m.pa * k
    let vv = vp * s + m.vv * d + m.va * k
    let lowV = ap * s + av * d + m.aa * k
    let pa = m.pp * c + m.pv * s + m.pa * d
    let va = vp * c + m.vv * s + m.va * d
    let lowA = ap * c + av * s + m.aa * d
    return MotionMatrix(
      pp: m.pp, pv: pv, pa: pa, vv: (pv * s + vv * d + lowV * k).symmetric,
      va: pa * s + va * d + lowA * k, aa: (pa * c + va * s + lowA * d).symmetric)
  }
}
