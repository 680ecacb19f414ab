import Ink

extension ShapeFigure {
  /// Where each handle of a box lies in the unit square: the corners, and then the sides' middles.
  private static let boxHandles: [Point] =
    Rect(width: 1, height: 1).corners
    + [(0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5)].map { Point(x: $0.0, y: $0.1) }

  /// What a shape tool draws in a drag. `isEven` gives a square, a circle, a triangle of equal
  /// sides, or a line at a multiple of 15 degrees.
  package init(_ kind: Kind, from start: Point, to end: Point, isEven: Bool = false) {
    var step = end - start
    if isEven, kind.isClosed {
      let side = max(abs(step.x), abs(step.y))
      let height = kind == .triangle ? side * 0.75.squareRoot() : side
      step = Point(x: step.x < 0 ? -side : side, y: step.y < 0 ? -height : height)
    } else if isEven {
      let notch = Double.pi / 12
      step = Point(angle: (step.angle / notch).rounded() * notch) * step.length
    }
    let box = Rect(start, start + step).corners
    switch kind {
    case .line, .arrow: self.init(kind, points: [start, start + step])
    case .rectangle, .ellipse: self.init(kind, points: Array(box.prefix(3)))
    case .triangle: self.init(kind, points: [box[3], box[2], (box[0] + box[1]) / 2])
    }
  }

  /// The points by which the figure can be reshaped.
  package var handles: [Point] { isBox ? Self.boxHandles.map(frame.apply) : points }

  /// The figure with one of its `handles` moved. A box keeps its directions and its far side.
  ///
  /// Call it on the figure as it was when the drag began.
  package func dragging(handle: Int, to target: Point) -> ShapeFigure {
    guard isBox else {
      var moved = points
      moved[handle] = target
      return ShapeFigure(kind, points: moved)
    }
    guard frame.determinant != 0 else { return self }
    let held = Self.boxHandles[handle]
    let goal = frame.inverse.apply(target)
    let left = held.x == 0 ? goal.x : 0
    let right = held.x == 1 ? goal.x : 1
    let top = held.y == 0 ? goal.y : 0
    let bottom = held.y == 1 ? goal.y : 1
    let box = Rect(Point(x: left, y: top), Point(x: right, y: bottom))
    let dragged = ShapeFigure(kind, points: box.corners.prefix(3).map(frame.apply))
    // A box with no area would have no directions to be dragged out along again.
    return abs(dragged.frame.determinant) > 1e-6 ? dragged : self
  }

  /// A figure that was recognised with the pen at `start`, once the pen has gone on to `pen`.
  ///
  /// The nearest end or corner follows the pen. An ellipse grows from its centre.
  package func adjusted(from start: Point, to pen: Point) -> ShapeFigure {
    if kind == .ellipse {
      let growth = max(pen.distance(to: center), 1) / max(start.distance(to: center), 1)
      return mapPoints(Transform(scale: growth, about: center).apply)
    }
    let handle = corners.index { -$0.distance(to: start) }
    let target = corners[handle] + pen - start
    return dragging(
      handle: handle, to: kind.isClosed ? target : Self.neatEnd(target, from: points[1 - handle]))
  }
}
