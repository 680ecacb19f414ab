import Ink

/// Joined straight lines, with a tree of boxes to find the nearest quickly.
package struct Polyline: Sendable {
  /// Bounds the work on an absurdly long line.
  private static let mostPoints: Double = 100_000

  private let vertices: [Point]
  /// Level 0 boxes each edge, and each level above boxes pairs from the one below.
  private let levels: [[Rect]]

  /// Fails if there are no points.
  package init?(_ points: [Point]) {
    guard !points.isEmpty else { return nil }
    vertices = points.count == 1 ? points + points : points
    var levels = [zip(vertices, vertices.dropFirst()).map { Rect($0, $1) }]
    while let below = levels.last, below.count > 1 {
      let pairs = stride(from: 0, to: below.count, by: 2)
      levels.append(pairs.map { below[$0].union(below[min($0 + 1, below.count - 1)]) })
    }
    self.levels = levels
  }

  package func distance(to point: Point) -> Double {
    distance(to: point, level: levels.count - 1, box: 0, best: .infinity)
  }

  package func squaredDistances(to points: [Point]) -> [Double] {
    points.map { point in
      let gap = distance(to: point)
      return gap * gap
    }
  }

  /// Points at even distances along the line, from its start.
  package func points(every step: Double) -> [Point] {
    let edges = zip(vertices, vertices.dropFirst())
    let step = max(step, edges.reduce(0) { $0 + $1.0.distance(to: $1.1) } / Self.mostPoints)
    var points = [vertices[0]]
    var ahead = step
    for (start, end) in edges {
      let length = start.distance(to: end)
      guard length.isFinite else { continue }
      while ahead <= length {
        points.append(start.interpolated(to: end, by: ahead / length))
        ahead += step
      }
      ahead -= length
    }
    return points
  }

  private func distance(to point: Point, level: Int, box: Int, best: Double) -> Double {
    guard level > 0 else {
      return min(best, point.distance(toSegmentFrom: vertices[box], to: vertices[box + 1]))
    }
    func gap(to child: Int) -> Double {
      guard child < levels[level - 1].count else { return .infinity }
      let rect = levels[level - 1][child]
      let x = max(rect.minX - point.x, point.x - rect.maxX, 0)
      return Point(x: x, y: max(rect.minY - point.y, point.y - rect.maxY, 0)).length
    }
    var near = (box: 2 * box, gap: gap(to: 2 * box))
    var far = (box: 2 * box + 1, gap: gap(to: 2 * box + 1))
    if far.gap < near.gap { swap(&near, &far) }
    guard near.gap < best else { return best }
    let best = distance(to: point, level: level - 1, box: near.box, best: best)
    return far.gap < best ? distance(to: point, level: level - 1, box: far.box, best: best) : best
  }
}
