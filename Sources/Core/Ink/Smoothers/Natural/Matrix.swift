/// A 2 × 2 matrix, by rows. The operators are written out, which keeps debug builds usable.
struct Matrix: Sendable {
  var xx: Double
  var xy: Double
  var yx: Double
  var yy: Double

  static var zero: Matrix { Matrix(xx: 0, xy: 0, yx: 0, yy: 0) }

  /// The covariance of an error with this variance in every direction.
  static func round(_ variance: Double) -> Matrix {
    Matrix(xx: variance, xy: 0, yx: 0, yy: variance)
  }

  /// The covariance of an error that is a standard normal multiple of `step`.
  static func along(_ step: Point) -> Matrix {
    Matrix(xx: step.x * step.x, xy: step.x * step.y, yx: step.x * step.y, yy: step.y * step.y)
  }

  var trace: Double { xx + yy }
  var transposed: Matrix { Matrix(xx: xx, xy: yx, yx: xy, yy: yy) }
  var inverse: Matrix { Matrix(xx: yy, xy: -xy, yx: -yx, yy: xx) * (1 / (xx * yy - xy * yx)) }

  /// Without the rounding errors that would otherwise grow from step to step.
  var symmetric: Matrix { Matrix(xx: xx, xy: xy, yx: xy, yy: yy) }

  static func + (a: Matrix, b: Matrix) -> Matrix {
    Matrix(xx: a.xx + b.xx, xy: a.xy + b.xy, yx: a.yx + b.yx, yy: a.yy + b.yy)
  }

  static func - (a: Matrix, b: Matrix) -> Matrix {
    Matrix(xx: a.xx - b.xx, xy: a.xy - b.xy, yx: a.yx - b.yx, yy: a.yy - b.yy)
  }

  static func * (a: Matrix, k: Double) -> Matrix {
    Matrix(xx: a.xx * k, xy: a.xy * k, yx: a.yx * k, yy: a.yy * k)
  }

  static func * (a: Matrix, p: Point) -> Point {
    Point(x: a.xx * p.x + a.xy * p.y, y: a.yx * p.x + a.yy * p.y)
  }

  static func * (a: Matrix, b: Matrix) -> Matrix {
    Matrix(
      xx: a.xx * b.xx + a.xy * b.yx, xy: a.xx * b.xy + a.xy * b.yy,
      yx: a.yx * b.xx + a.yy * b.yx, yy: a.yx * b.xy + a.yy * b.yy)
  }
}
