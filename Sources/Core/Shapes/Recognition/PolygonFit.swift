import Ink

/// The convex polygon with a given number of sides that lies closest to some points.
struct PolygonFit {
  /// A turn of fewer radians is a bend in a side, and no corner.
  private static let leastTurn: Double = 0.6

  private(set) var corners: [Point]

  /// Starts from the hull's strongest corners, and then fits each side to the points nearest it.
  init?(_ points: [Point], sides: Int) {
    corners = points.convexHull
    guard corners.count >= sides else { return nil }
    while corners.count > sides {
      let weakest = corners.indices.min { area(at: $0) < area(at: $1) } ?? 0
      corners.remove(at: weakest)
    }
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

  /// Twice the area that is lost with a corner.
  private func area(at index: Int) -> Double {
    abs((corner(index - 1) - corner(index)).cross(corner(index + 1) - corner(index)))
  }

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
