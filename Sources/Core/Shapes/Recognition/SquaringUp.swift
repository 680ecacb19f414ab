import Ink

extension ShapeFigure {
  private static let degree: Double = .pi / 180

  /// The figure made level, upright, square, round or symmetrical, where it nearly is.
  var squaredUp: ShapeFigure {
    switch kind {
    case .line, .arrow:
      ShapeFigure(kind, points: [points[0], Self.neatEnd(points[1], from: points[0])])
    case .rectangle: squaredBox(evenWithin: 1.1, levelWithin: 10 * Self.degree)
    case .ellipse: squaredBox(evenWithin: 1.2, levelWithin: 15 * Self.degree)
    case .triangle: squaredTriangle
    }
  }

  /// `end`, moved so that the line from `start` is level, upright or diagonal if it nearly is.
  package static func neatEnd(_ end: Point, from start: Point) -> Point {
    let step = end - start
    let direction = step.neatDirection(within: 5 * degree)
    return start + direction * direction.dot(step)
  }

  private func squaredBox(evenWithin ratio: Double, levelWithin tolerance: Double) -> ShapeFigure {
    let across = (points[1] - points[0]) / 2
    var size = Point(x: across.length, y: points[1].distance(to: points[2]) / 2)
    var axis = across.neatDirection(within: tolerance)
    if max(size.x, size.y) <= ratio * min(size.x, size.y) {
      size = Point(x: 1, y: 1) * ((size.x + size.y) / 2)
      if kind == .ellipse { axis = Point(x: 1, y: 0) }
    }
    // The first side is the one nearest to level, so that text in the figure reads across.
    while axis.x < abs(axis.y) - 1e-9 {
      axis = axis.perpendicular
      size = Point(x: size.y, y: size.x)
    }
    return ShapeFigure(
      kind, center: center, across: axis * size.x, down: axis.perpendicular * size.y)
  }

  /// Levels the side that is nearest to level or upright, and then puts the opposite corner over
  /// its middle or one of its ends.
  private var squaredTriangle: ShapeFigure {
    let sides = (0..<3).map { points[($0 + 1) % 3] - points[$0] }
    let base = sides.index { max(abs($0.normalized.x), abs($0.normalized.y)) }
    let middle = points[base] + sides[base] / 2
    let half = sides[base].neatDirection(within: 8 * Self.degree) * (sides[base].length / 2)
    var apex = points[(base + 2) % 3]
    let along = (apex - middle).dot(half) / half.dot(half)
    if abs(along) < 1.5, abs(along - along.rounded()) < 0.2 {
      apex += half * (along.rounded() - along)
    }
    return ShapeFigure(.triangle, points: [middle - half, middle + half, apex])
  }
}

extension Point {
  /// The direction of this step, or exactly that of an axis within `tolerance` radians of it, or
  /// of a diagonal within half that.
  fileprivate func neatDirection(within tolerance: Double) -> Point {
    let neat = Point(angle: (angle / (.pi / 4)).rounded() * (.pi / 4)).rounded
    let isDiagonal = neat.x != 0 && neat.y != 0
    return (abs(angle(to: neat)) <= (isDiagonal ? tolerance / 2 : tolerance) ? neat : self)
      .normalized
  }
}
