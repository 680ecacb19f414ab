import Ink
import Shapes

// An end of an arrow or a line is bound to a shape by lying exactly on its outline. Nothing is
// stored, so a binding outlasts saving, copying and grouping, and can never point at nothing.

extension Drawing {
  /// How near to an outline a bound end lies. A hand does not come this near by chance.
  private static let boundGap: Double = 0.01

  /// An arrow or a line with each end that is in a closed shape, or within `reach` of one, moved
  /// to that shape's outline. Any other figure stays as it is.
  package func binding(_ figure: ShapeFigure, reach: Double) -> ShapeFigure {
    guard !figure.kind.isClosed else { return figure }
    let targets = figure.points.indices.map { end in
      let point = figure.points[end]
      // A shape that holds both ends is a frame round the arrow.
      return closedFigures(near: point, reach: reach).last { target in
        let other = figure.points[1 - end]
        guard !target.contains(other) else { return false }
        guard target.contains(point) else { return target.gap(to: point) <= reach }
        // An end that is far inside points at something there.
        return point.distance(to: target.exit(from: point, toward: other)) <= 12 * reach
      }
    }
    let ends = targets.map { $0.map { ArrowEnd($0, figure.aim(in: $0)) } }
    return figure.routed(to: figure.levelling(ends, from: targets))
  }

  /// `edit`, and with it the changes by which arrows follow the shapes that it moves or reshapes.
  ///
  /// Ask the drawing as it is before the edit; in a drag, as it was before the drag, with the whole
  /// move so far. Arrows that the edit itself changes are left to it.
  package func withArrowsFollowing(_ edit: Edit) -> Edit {
    var moves: [(old: ShapeFigure, new: ShapeFigure)] = []
    for index in edit.added.indices where edit.added[index].isShapeOrGroup {
      let item = edit.added[index]
      guard let old = self[item.id]?.figures, old.count == item.figures.count else { continue }
      moves += zip(old, item.figures).filter { $0.kind.isClosed && $0.kind == $1.kind && $0 != $1 }
        .map { ($0, $1) }
    }
    guard !moves.isEmpty else { return edit }
    var seen = Set((edit.removed + edit.added).map(\.id))
    var whole = edit
    for move in moves {
      let area = Rect(around: move.old.corners).expanded(by: Self.boundGap)
      for item in items(in: area) where item.isShapeOrGroup && seen.insert(item.id).inserted {
        let followed = item.mapLeaves { leaf in
          leaf.figure.flatMap { following($0, moves) }.map(leaf.with(figure:)) ?? leaf
        }
        guard followed.figures != item.figures else { continue }
        whole.removed.append(item)
        whole.added.append(followed)
      }
    }
    return whole
  }

  /// Nil unless `arrow` is bound to something that moves.
  private func following(_ arrow: ShapeFigure, _ moves: [(old: ShapeFigure, new: ShapeFigure)])
    -> ShapeFigure?
  {
    guard !arrow.kind.isClosed else { return nil }
    let targets = arrow.points.map { end in
      closedFigures(near: end, reach: Self.boundGap).last { $0.gap(to: end) <= Self.boundGap }
    }
    let moved = targets.map { target in moves.first { $0.old == target }?.new }
    guard moved.contains(where: { $0 != nil }) else { return nil }
    let ends = zip(targets, moved).map { target, new in
      target.map { old -> ArrowEnd in
        let new = new ?? old
        return (new, old.frame.inverse.then(new.frame).apply(arrow.aim(in: old)))
      }
    }
    return arrow.routed(to: arrow.levelling(ends, from: targets))
  }

  private func closedFigures(near point: Point, reach: Double) -> [ShapeFigure] {
    items(in: Rect(center: point, radius: reach)).flatMap(\.figures)
      .filter { $0.kind.isClosed && $0.frame.determinant != 0 }
  }
}

extension Item {
  /// The figures of a shape, or of those in a group, on the sheet.
  fileprivate var figures: [ShapeFigure] { leaves.compactMap(\.figure) }
}

extension ShapeFigure {
  /// What this line points at in `target`: its nearest point to the centre, kept well inside.
  fileprivate func aim(in target: ShapeFigure) -> Point {
    let center = target.center
    let direction = (points[1] - points[0]).normalized
    let nearest = points[0] + direction * direction.dot(center - points[0])
    let limit = center.interpolated(
      to: target.exit(from: center, toward: nearest), by: Self.aimShare)
    return nearest.distance(to: center) <= limit.distance(to: center) ? nearest : limit
  }

  /// The line between the aims of its bound ends, as far as the outlines round them.
  fileprivate func routed(to ends: [ArrowEnd?]) -> ShapeFigure {
    let aims = zip(ends, points).map { $0?.aim ?? $1 }
    guard aims[0] != aims[1] else { return self }
    let routed = aims.indices.map {
      ends[$0]?.target.exit(from: aims[$0], toward: aims[1 - $0]) ?? aims[$0]
    }
    return ShapeFigure(kind, points: routed)
  }
}
