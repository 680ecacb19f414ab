/// Fits one cubic to a polyline, keeping its ends.
///
/// Each round moves the control points to lessen the squared distances along the curve's normals.
/// That converges in two or three rounds, where measuring from point to point takes dozens (Wang,
/// Pottmann and Liu call it tangent distance minimisation).
struct CubicFitter {
  private static let rounds: Int = 4

  let tolerance: Double
  /// Where the curve passes each point.
  private var parameters: [Double] = []

  init(tolerance: Double) { self.tolerance = tolerance }

  /// A cubic that is within the tolerance of `points` everywhere, if one is found.
  mutating func cubic(along points: ArraySlice<Point>) -> Cubic? {
    var cubic = firstGuess(along: points)
    for round in 0...Self.rounds {
      let problem = project(points, onto: Polynomial(cubic))
      if problem.worst <= tolerance * tolerance, follows(points, Polynomial(cubic)) { return cubic }
      let (first, second, remainder) = problem.solution
      // Most spans that fail are seen to be hopeless long before the last round.
      let hope = round == 0 ? 2 : round == 1 ? 0.6 : 0.4
      guard remainder < hope * Double(points.count) * tolerance * tolerance else { return nil }
      cubic.control1 += first
      cubic.control2 += second
    }
    return nil
  }

  /// Least squares from point to point, with parameters in proportion to length.
  private mutating func firstGuess(along points: ArraySlice<Point>) -> Cubic {
    let start = points[points.startIndex]
    let end = points[points.endIndex - 1]
    var length: Double = 0
    var previous = start
    parameters.removeAll(keepingCapacity: true)
    for point in points {
      length += previous.distance(to: point)
      parameters.append(length)
      previous = point
    }
    var weights = Square(diagonal: 1e-4)
    var pulls = (first: Point.zero, second: Point.zero)
    for (index, point) in points.enumerated() {
      let t = parameters[index] / length
      parameters[index] = t
      let basis = Polynomial.controlWeights(at: t)
      let miss = point - start.interpolated(to: end, by: t)
      weights.add(basis, times: basis)
      pulls.first += miss * basis.x
      pulls.second += miss * basis.y
    }
    let inverse = weights.inverse
    var cubic = Cubic(lineFrom: start, to: end)
    cubic.control1 += pulls.first * inverse.top.x + pulls.second * inverse.top.y
    cubic.control2 += pulls.first * inverse.bottom.x + pulls.second * inverse.bottom.y
    return cubic
  }

  /// Moves each parameter towards the foot of its point, and gathers what is left.
  private mutating func project(_ points: ArraySlice<Point>, onto curve: Polynomial) -> Problem {
    var problem = Problem(count: points.count)
    for index in 1..<points.count - 1 {
      let t = parameters[index]
      let miss = points[points.startIndex + index] - curve.point(at: t)
      let velocity = curve.velocity(at: t)
      let weight = 1 / (velocity.dot(velocity) + 1e-18)
      parameters[index] = min(max(t + miss.dot(velocity) * weight, 0), 1)
      problem.add(
        miss, normal: velocity.perpendicular, weight: weight,
        basis: Polynomial.controlWeights(at: t))
    }
    return problem
  }

  /// Whether the curve passes every point in order, and strays from no edge in between.
  private func follows(_ points: ArraySlice<Point>, _ curve: Polynomial) -> Bool {
    func isNear(_ miss: Point) -> Bool { miss.dot(miss) <= tolerance * tolerance }
    for index in 1..<points.count {
      let from = points[points.startIndex + index - 1]
      let to = points[points.startIndex + index]
      let gap = parameters[index] - parameters[index - 1]
      guard gap >= 0, gap <= 1, isNear(curve.point(at: parameters[index]) - to) else {
        return false
      }
      let parts = 2 + Int(16 * gap)
      for part in 1..<parts {
        let point = curve.point(at: parameters[index] - gap * Double(part) / Double(parts))
        let foot = from.interpolated(to: to, by: point.nearestFraction(from: from, to: to))
        guard isNear(point - foot) else { return false }
      }
    }
    return true
  }
}

/// A cubic in powers of its parameter, which is the quickest form to evaluate.
private struct Polynomial {
  private let terms: (Point, Point, Point, Point)

  init(_ cubic: Cubic) {
    let linear = (cubic.control1 - cubic.start) * 3
    let square = (cubic.control2 - cubic.control1) * 3 - linear
    terms = (cubic.start, linear, square, cubic.end - cubic.start - linear - square)
  }

  func point(at t: Double) -> Point { terms.0 + (terms.1 + (terms.2 + terms.3 * t) * t) * t }
  func velocity(at t: Double) -> Point { terms.1 + (terms.2 * 2 + terms.3 * (3 * t)) * t }

  /// How much the first and the second control point count.
  static func controlWeights(at t: Double) -> Point { Point(x: 1 - t, y: t) * (3 * t * (1 - t)) }
}

/// The normal equations for moving both control points, in blocks of two by two.
private struct Problem {
  /// The largest squared distance.
  private(set) var worst: Double = 0
  private var total: Double = 0
  private var first: Square
  private var second: Square
  private var mixed = Square(diagonal: 0)
  private var pulls: (first: Point, second: Point) = (.zero, .zero)

  /// The damping keeps control points from sliding far along a stretch that is nearly straight.
  init(count: Int) {
    first = Square(diagonal: 2e-5 * Double(count))
    second = first
  }

  /// `weight` is one over the squared length of `normal`.
  @inline(__always) mutating func add(_ miss: Point, normal: Point, weight: Double, basis: Point) {
    let distance = miss.dot(normal)
    let byFirst = normal * basis.x
    let bySecond = normal * basis.y
    let squared = distance * distance * weight
    worst = max(worst, squared)
    total += squared
    first.add(byFirst, times: byFirst * weight)
    second.add(bySecond, times: bySecond * weight)
    mixed.add(byFirst, times: bySecond * weight)
    pulls.first += byFirst * weight * distance
    pulls.second += bySecond * weight * distance
  }

  /// The two moves, and the sum of squared distances that they are expected to leave.
  var solution: (first: Point, second: Point, remainder: Double) {
    // Every block is symmetric, so none needs transposing.
    let inverse = first.inverse
    let complement = Square(
      top: second.top - mixed * (inverse * mixed.top),
      bottom: second.bottom - mixed * (inverse * mixed.bottom))
    let secondMove = complement.inverse * (pulls.second - mixed * (inverse * pulls.first))
    let firstMove = inverse * (pulls.first - mixed * secondMove)
    return (
      firstMove, secondMove, total - firstMove.dot(pulls.first) - secondMove.dot(pulls.second)
    )
  }
}

/// A matrix of two by two.
private struct Square {
  var top: Point
  var bottom: Point

  var inverse: Square {
    let scale = 1 / top.cross(bottom)
    return Square(
      top: Point(x: bottom.y, y: -top.y) * scale, bottom: Point(x: -bottom.x, y: top.x) * scale)
  }

  mutating func add(_ column: Point, times row: Point) {
    top += row * column.x
    bottom += row * column.y
  }

  static func * (matrix: Square, point: Point) -> Point {
    Point(x: matrix.top.dot(point), y: matrix.bottom.dot(point))
  }
}

extension Square {
  init(diagonal: Double) {
    self.init(top: Point(x: diagonal, y: 0), bottom: Point(x: 0, y: diagonal))
  }
}
