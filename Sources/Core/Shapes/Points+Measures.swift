import Glibc
import Ink

extension Collection<Point> {
  var mean: Point { reduce(.zero, +) / Double(count) }

  /// The length of the polyline through the points.
  var pathLength: Double { zip(self, dropFirst()).reduce(0) { $0 + $1.0.distance(to: $1.1) } }

  /// The direction in which the points spread most.
  var mainAxis: Point {
    let center = mean
    // Doubling the angles makes opposite steps agree.
    let doubled = reduce(Point.zero) { sum, point in
      let step = point - center
      return sum + Point(x: step.x * step.x - step.y * step.y, y: 2 * step.x * step.y)
    }
    return Point(angle: doubled.angle / 2)
  }

  /// The root of the mean square of `measure`.
  func rootMeanSquare(_ measure: (Point) -> Double) -> Double {
    (reduce(0) { $0 + pow(measure($1), 2) } / Double(count)).squareRoot()
  }

  /// How far the furthest point is from the line segment between the first and the last.
  var bow: Double {
    guard let first, let last = dropFirst(count - 1).first else { return 0 }
    return reduce(0) { Swift.max($0, $1.distance(toSegmentFrom: first, to: last)) }
  }
}

extension [Point] {
  /// The index at which `measure` is greatest, in an array that is not empty.
  func index(maximizing measure: (Point) -> Double) -> Int {
    let values = map(measure)
    return values.indices.max { values[$0] < values[$1] } ?? 0
  }

  /// `count` points at equal distances along the polyline, from end to end.
  func spreadEvenly(_ count: Int) -> [Point] {
    let spacing = pathLength / Double(count - 1)
    var spread = [self[0]]
    var next = spacing
    for (start, end) in zip(self, dropFirst()) {
      let length = start.distance(to: end)
      while next <= length, spread.count < count - 1 {
        spread.append(start.interpolated(to: end, by: next / length))
        next += spacing
      }
      next -= length
    }
    return spread + suffix(1)
  }
}
