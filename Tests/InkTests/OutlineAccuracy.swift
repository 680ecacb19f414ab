import Ink

/// Holds an outline against the definition: a point is ink if some disc on the way holds it.
struct OutlineAccuracy {
  private let discs: [Disc]
  private var polygon: [Point] = []

  init(of outline: [PathElement], around curve: Curve, tolerance: Double) {
    discs = curve.flattened(tolerance: tolerance / 100)
    for element in outline {
      switch element {
      case .move(let point), .line(let point): polygon.append(point)
      case .close: polygon.append(polygon[0])
      case .curve(let first, let second, let end):
        let start = polygon[polygon.count - 1]
        let cubic = Cubic(start: start, control1: first, control2: second, end: end)
        let steps = cubic.stepCount(tolerance: tolerance / 100)
        polygon += (1...steps).map { cubic.point(at: Double($0) / Double(steps)) }
      }
    }
  }

  /// How far from the true edge a point is that the outline gets wrong, among about `probes`.
  ///
  /// Every wrong area is bounded by the outline, so the probes lie just to either side of it.
  func worstError(probes: Int) -> Double {
    var worst: Double = 0
    for index in stride(from: 1, to: polygon.count, by: max(2 * polygon.count / probes, 1)) {
      let middle = polygon[index].interpolated(to: polygon[index - 1], by: 0.37)
      let aside = (polygon[index] - polygon[index - 1]).normalized.perpendicular * 0.002
      for point in [middle + aside, middle - aside] {
        worst = max(worst, isFilled(point) ? -depth(of: point) : depth(of: point))
      }
    }
    return worst
  }

  private func isFilled(_ point: Point) -> Bool {
    var winding = 0
    for (from, to) in zip(polygon, polygon.dropFirst())
    where (from.y <= point.y) != (to.y <= point.y) {
      let x = from.x + (to.x - from.x) * (point.y - from.y) / (to.y - from.y)
      if x > point.x { winding += to.y > from.y ? 1 : -1 }
    }
    return winding != 0
  }

  /// Between two discs the depth has one peak, which a ternary search finds.
  private func depth(of point: Point) -> Double {
    var deepest = -Double.infinity
    for (from, to) in zip(discs, discs.dropFirst()) {
      func depth(at t: Double) -> Double {
        from.radius.interpolated(to: to.radius, by: t)
          - point.distance(to: from.center.interpolated(to: to.center, by: t))
      }
      let bound =
        max(from.radius, to.radius) - point.distance(toSegmentFrom: from.center, to: to.center)
      guard bound > max(deepest, -1) else {
        deepest = max(deepest, -1)
        continue
      }
      var range = 0.0...1.0
      for _ in 0..<30 {
        let low = range.lowerBound.interpolated(to: range.upperBound, by: 1 / 3)
        let high = range.lowerBound.interpolated(to: range.upperBound, by: 2 / 3)
        range = depth(at: low) < depth(at: high) ? low...range.upperBound : range.lowerBound...high
      }
      deepest = max(deepest, depth(at: range.lowerBound))
    }
    return deepest
  }
}
