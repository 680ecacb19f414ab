/// The hand's state at one moment, in px and ms.
struct Motion: Sendable {
  var position: Point = .zero
  var velocity: Point = .zero
  var acceleration: Point = .zero

  static func + (a: Motion, b: Motion) -> Motion {
    Motion(
      position: a.position + b.position, velocity: a.velocity + b.velocity,
      acceleration: a.acceleration + b.acceleration)
  }
}

/// A 6 × 2 matrix: one block for each of a motion's position, velocity and acceleration.
struct MotionColumn: Sendable {
  var p: Matrix
  var v: Matrix
  var a: Matrix

  static func * (column: MotionColumn, point: Point) -> Motion {
    Motion(position: column.p * point, velocity: column.v * point, acceleration: column.a * point)
  }

  static func * (column: MotionColumn, matrix: Matrix) -> MotionColumn {
    MotionColumn(p: column.p * matrix, v: column.v * matrix, a: column.a * matrix)
  }

  /// The transpose times `motion`.
  @inline(__always) func dot(_ motion: Motion) -> Point {
    p.transposed * motion.position + v.transposed * motion.velocity
      + a.transposed * motion.acceleration
  }

  /// The transpose times `other`.
  @inline(__always) func dot(_ other: MotionColumn) -> Matrix {
    p.transposed * other.p + v.transposed * other.v + a.transposed * other.a
  }
}

/// A symmetric 6 × 6 matrix over motions, such as a covariance, as its upper blocks.
struct MotionMatrix: Sendable {
  var pp: Matrix = .zero
  var pv: Matrix = .zero
  var pa: Matrix = .zero
  var vv: Matrix = .zero
  var va: Matrix = .zero
  var aa: Matrix = .zero

  var positionColumn: MotionColumn { MotionColumn(p: pp, v: pv.transposed, a: pa.transposed) }

  @inline(__always) static func * (m: MotionMatrix, x: Motion) -> Motion {
    Motion(
      position: m.pp * x.position + m.pv * x.velocity + m.pa * x.acceleration,
      velocity: m.pv.transposed * x.position + m.vv * x.velocity + m.va * x.acceleration,
      acceleration: m.pa.transposed * x.position + m.va.transposed * x.velocity
        + m.aa * x.acceleration)
  }

  @inline(__always) static func * (m: MotionMatrix, x: MotionColumn) -> MotionColumn {
    MotionColumn(
      p: m.pp * x.p + m.pv * x.v + m.pa * x.a,
      v: m.pv.transposed * x.p + m.vv * x.v + m.va * x.a,
      a: m.pa.transposed * x.p + m.va.transposed * x.v + m.aa * x.a)
  }

  /// The covariance that is left after observing the position with a Kalman `gain`.
  @inline(__always) func reduced(by gain: MotionColumn) -> MotionMatrix {
    MotionMatrix(
      pp: (pp - gain.p * pp).symmetric, pv: pv - gain.p * pv, pa: pa - gain.p * pa,
      vv: (vv - gain.v * pv).symmetric, va: va - gain.v * pa, aa: (aa - gain.a * pa).symmetric)
  }
}
