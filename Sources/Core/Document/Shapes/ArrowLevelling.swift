import Ink
import Shapes

/// A shape that an end of an arrow is bound to, and the point in it that the arrow aims at.
typealias ArrowEnd = (target: ShapeFigure, aim: Point)

extension ShapeFigure {
  /// An aim lies within this share of the way from a shape's centre to its outline.
  static let aimShare: Double = 0.9
  /// Shapes whose centres or edges differ by less than this are in line.
  private static let lineUpSlack: Double = 0.5

  /// The ends of this arrow, aimed level or upright if it was so, or if its shapes have just come
  /// into line. The end on a shape that stays keeps its place, so parallel arrows stay apart.
  ///
  /// - Parameter before: The shapes as they were.
  func levelling(_ ends: [ArrowEnd?], from before: [ShapeFigure?]) -> [ArrowEnd?] {
    let bound = ends.compactMap { $0 }
    let old = before.compactMap { $0 }
    guard bound.count == 2, old.count == 2 else { return ends }
    let targets = bound.map(\.target)
    let leaders = targets[0] == old[0] ? bound : bound.reversed()
    for axis in [\Point.y, \Point.x] {
      let wasLevel = abs((points[1] - points[0])[keyPath: axis]) < 1e-3
      guard wasLevel || Self.areInLine(targets, axis) && !Self.areInLine(old, axis) else {
        continue
      }
      for leader in leaders {
        let level = targets.map { target -> ArrowEnd in
          var aim = target.center
          aim[keyPath: axis] = leader.aim[keyPath: axis]
          return (target, aim)
        }
        let areApart = !targets[0].contains(level[1].aim) && !targets[1].contains(level[0].aim)
        if areApart, level.allSatisfy({ $0.target.canBeAimed(at: $0.aim) }) { return level }
      }
    }
    return ends
  }

  private static func areInLine(_ pair: [ShapeFigure], _ axis: KeyPath<Point, Double>) -> Bool {
    let stops = pair.map { figure in
      let box = Rect(around: figure.corners)
      return [box.origin, box.center, box.farCorner].map { $0[keyPath: axis] }
    }
    return zip(stops[0], stops[1]).contains { abs($0 - $1) < lineUpSlack }
  }

  private func canBeAimed(at point: Point) -> Bool {
    contains(center.interpolated(to: point, by: 0.999 / Self.aimShare))
  }
}
