import Ink

/// A closed outline drawn round items to select them.
package struct Loop: Sendable {
  /// The share of an item that must be inside, so that a hurried loop still catches it.
  private static let enclosedShare: Double = 0.6
  private static let probeCount: Int = 48

  private let corners: [Point]
  package let bounds: Rect

  package init(corners: [Point]) {
    self.corners = corners
    bounds = Rect(around: corners)
  }

  package func encloses(_ item: Item) -> Bool {
    let probes = [item].ungrouped.flatMap(Self.probes(along:))
    return Double(probes.count(where: contains)) >= Self.enclosedShare * Double(probes.count)
  }

  private func contains(_ point: Point) -> Bool {
    guard bounds.contains(point), var previous = corners.last else { return false }
    var winding = 0
    for corner in corners {
      let side = (corner - previous).cross(point - previous)
      if previous.y <= point.y, corner.y > point.y, side > 0 { winding += 1 }
      if previous.y > point.y, corner.y <= point.y, side < 0 { winding -= 1 }
      previous = corner
    }
    return winding != 0
  }

  /// Points spread evenly by length along a stroke, or over the box of anything else.
  private static func probes(along item: Item) -> [Point] {
    guard let segments = item.stroke?.curve.segments else {
      let box = item.bounds
      return box.corners.map { $0.interpolated(to: box.center, by: 0.3) } + [box.center]
    }
    let spacing = segments.reduce(0) { $0 + $1.path.approximateLength } / Double(probeCount)
    var points = [segments[0].path.start]
    var next = spacing
    for segment in segments where spacing > 0 {
      let length = segment.path.approximateLength
      while next <= length {
        points.append(segment.path.point(at: next / length))
        next += spacing
      }
      next -= length
    }
    return points.map(item.transform.apply)
  }
}
