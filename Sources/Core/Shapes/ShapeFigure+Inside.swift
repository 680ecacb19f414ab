import Ink

extension ShapeFigure {
  private static let middle = Point(x: 0.5, y: 0.5)

  var isBox: Bool { kind == .rectangle || kind == .ellipse }

  /// Takes the unit square to a box, and its upper right half to a triangle. For closed figures.
  package var frame: Affine {
    Affine(across: points[1] - points[0], down: points[2] - points[1], offset: points[0])
  }

  package func contains(_ point: Point) -> Bool {
    guard kind.isClosed, frame.determinant != 0 else { return false }
    let unit = frame.inverse.apply(point)
    switch kind {
    case .ellipse: return unit.distance(to: Self.middle) <= 0.5
    case .triangle: return unit.y >= 0 && unit.y <= unit.x && unit.x <= 1
    default: return max(abs(unit.x - 0.5), abs(unit.y - 0.5)) <= 0.5
    }
  }

  /// Where a ray from a point inside a closed figure, towards another, meets the outline.
  package func exit(from inside: Point, toward target: Point) -> Point {
    let direction = (target - inside).normalized
    var near: Double = 0
    var far = corners.pathLength
    // Every closed figure is convex, so halving finds the one crossing.
    for _ in 0..<48 {
      let middle = (near + far) / 2
      if contains(inside + direction * middle) { near = middle } else { far = middle }
    }
    return inside + direction * near
  }

  /// The direction in which text reads in the figure: along a box's top, and otherwise level.
  package var readingAngle: Double { isBox ? (points[1] - points[0]).angle : 0 }

  /// The room for a few lines of text that run through the centre in `direction`.
  package func textWidth(along direction: Point) -> Double {
    guard kind.isClosed else { return corners.pathLength }
    let reaches = [direction, -direction].map {
      exit(from: center, toward: center + $0).distance(to: center)
    }
    return 2 * min(reaches[0], reaches[1]) * (kind == .rectangle ? 1 : 0.85)
  }

  /// The figure enlarged about its centre, by `factors.x` along `direction` and `factors.y` across
  /// it. A box that lies at a slant to that keeps its proportions, so that it stays square.
  package func grown(by factors: Point, along direction: Point) -> ShapeFigure {
    let side = (points[1] - points[0]).normalized
    guard !isBox || abs(side.cross(direction) * side.dot(direction)) < 1e-6 else {
      return mapPoints(Transform(scale: max(factors.x, factors.y), about: center).apply)
    }
    let wider = Affine(stretching: factors.x, along: direction, about: center)
    let higher = Affine(stretching: factors.y, along: direction.perpendicular, about: center)
    return mapPoints(wider.then(higher).apply)
  }

  /// The middle of a text of this extent, which is turned by `angle`: that of a closed figure, or
  /// just above that of a line. A steep line has it at its right.
  package func textCenter(extent: Point, angle: Double) -> Point {
    guard !kind.isClosed else { return center }
    let across = (points[1] - points[0]).normalized.turned(by: .pi / 2)
    let side = across.dot(Point(x: 0.3, y: -1)) < 0 ? -across : across
    let inText = side.turned(by: -angle)
    return center + side * ((abs(inText.x) * extent.x + abs(inText.y) * extent.y) / 2)
  }

  /// How far a point is from the outline of a closed figure, along the ray from its centre.
  package func gap(to point: Point) -> Double {
    point == center ? .infinity : point.distance(to: exit(from: center, toward: point))
  }
}
