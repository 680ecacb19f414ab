import Ink

/// How far a box that is being moved must shift to line up with its neighbours' edges or centres.
package struct Snapping: Equatable, Sendable {
  package private(set) var shift: Point = .zero
  /// Lines to show, each a rectangle with no width or no height, through all that lines up on it.
  package private(set) var guides: [Rect] = []

  /// Each axis takes the nearest alignment within `reach`, if it has one.
  package init(_ box: Rect, to neighbours: [Rect], reach: Double) {
    shift.x = Self.shiftAcross(box, to: neighbours, reach: reach)
    shift.y = Self.shiftAcross(box.transposed, to: neighbours.map(\.transposed), reach: reach)
    let placed = box.offset(by: shift)
    guides =
      Self.uprightGuides(placed, neighbours)
      + Self.uprightGuides(placed.transposed, neighbours.map(\.transposed)).map(\.transposed)
  }

  private static func shiftAcross(_ box: Rect, to neighbours: [Rect], reach: Double) -> Double {
    let shifts = neighbours.lazy.flatMap(\.stops).flatMap { stop in box.stops.map { stop - $0 } }
    return shifts.filter { abs($0) <= reach }.min { abs($0) < abs($1) } ?? 0
  }

  private static func uprightGuides(_ box: Rect, _ neighbours: [Rect]) -> [Rect] {
    Set(box.stops).sorted().compactMap { x in
      let aligned = neighbours.filter { $0.stops.contains { abs($0 - x) < 1e-6 } }
      let span = aligned.reduce(box) { $0.union($1) }
      return aligned.isEmpty ? nil : Rect(minX: x, minY: span.minY, maxX: x, maxY: span.maxY)
    }
  }
}

extension Rect {
  fileprivate var stops: [Double] { [center.x, minX, maxX] }
  fileprivate var transposed: Rect { Rect(minX: minY, minY: minX, maxX: maxY, maxY: maxX) }
}
