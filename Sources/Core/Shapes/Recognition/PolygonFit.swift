import Ink

/// The convex polygon with a given number of sides that lies closest to some points.
struct PolygonFit {
  /// A turn of fewer radians is a bend in a side, and no corner.
  private static let leastTurn: Double = 0.6

  private(set) var corners: [Point]

  /// Starts from the hull's strongest corners, and then fits each side to the points nearest it.
  init?(_ points: [Point], sides: Int) {
    corners = points.strongestCorners(sides)
    guard corners.count == sides else { return nil }
    for _ in 0..<4 {
      guard let better = refitted(to: points) else { return nil }
      corners = better
    }
    let turns = corners.indices.map {
      abs((corner($0) - corner($0 - 1)).angle(to: corner($0 + 1) - corner($0)))
    }
    guard turns.allSatisfy({ $0 >= Self.leastTurn }) else { return nil }
  }

  func distance(to point: Point) -> Double { nearestSide(to: point).distance }

  private func corner(_ index: Int) -> Point { corners[(index + corners.count) % corners.count] }

  private func nearestSide(to point: Point) -> (index: Int, distance: Double) {
    var nearest = (index: 0, distance: Double.infinity)
    for index in corners.indices {
      let distance = point.distance(toSegmentFrom: corners[index], to: corner(index + 1))
      if distance < nearest.distance { nearest = (index, distance) }
    }
    return nearest
  }

  /// Nil if a side was never drawn, or runs on into the next.
  private func refitted(to points: [Point]) -> [Point]? {
    var members: [[Point]] = Array(repeating: [], count: corners.count)
    for point in points { members[nearestSide(to: point).index].append(point) }
    guard members.allSatisfy({ $0.count >= 2 }) else { return nil }
    let lines = members.map { (point: $0.mean, direction: $0.mainAxis) }
    var crossings: [Point] = []
    for (before, line) in zip(lines.suffix(1) + lines, lines) {
      let sine = before.direction.cross(line.direction)
      guard abs(sine) > 0.1 else { return nil }
      let along = (line.point - before.point).cross(line.direction) / sine
      crossings.append(before.point + before.direction * along)
    }
    return crossings
  }
}

extension [Point] {
  /// Up to `count` corners of the hull, which is left with as much of its area as may be.
  func strongestCorners(_ count: Int) -> [Point] {
    var corners = convexHull
    func loss(at index: Int) -> Double {
      let before = corners[(index + corners.count - 1) % corners.count]
      let after = corners[(index + 1) % corners.count]
      return abs((before - corners[index]).cross(after - corners[index]))
    }
    while corners.count > count {
      corners.remove(at: corners.indices.min { loss(at: $0) < loss(at: $1) } ?? 0)
    }
    return corners
  }

  /// The corners of the smallest convex polygon round the points (Andrew's monotone chain).
  var convexHull: [Point] {
    func half(_ points: [Point]) -> ArraySlice<Point> {
      var chain: [Point] = []
      for point in points {
        while chain.count >= 2, let last = chain.last,
          (last - chain[chain.count - 2]).cross(point - last) <= 0
        {
          chain.removeLast()
        }
        chain.append(point)
      }
      return chain.dropLast()
    }
    let ordered = sorted { ($0.x, $0.y) < ($1.x, $1.y) }
    return Array(half(ordered) + half(ordered.reversed()))
  }
}
