import Ink

/// A closed outline drawn round items to select them.
package struct Loop: Sendable {
  /// The share of an item that must be inside, so that a hurried loop still catches it.
  private static let enclosedShare: Double = 0.6
  private static let probeCount: Int = 48

  private let polygon: Polygon

  package init(corners: [Point]) {
    polygon = Polygon(corners: corners)
  }

  package var bounds: Rect { polygon.bounds }

  package func enclosed(of items: [Item]) -> [Item] { items.filter(encloses) }

  /// Only an item that the outline crosses is looked at closely.
  package func encloses(_ item: Item) -> Bool {
    let side = polygon.side(of: item.bounds)
    guard side == .border else { return side == .inside }
    let probes = [item].ungrouped.flatMap(Self.probes(along:))
    return Double(probes.count(where: polygon.contains)) >= Self.enclosedShare
      * Double(probes.count)
  }

  /// Points spread evenly along a stroke, or over the box of anything else.
  private static func probes(along item: Item) -> [Point] {
    guard let stroke = item.stroke else {
      let box = item.bounds
      return box.corners.map { $0.interpolated(to: box.center, by: 0.3) } + [box.center]
    }
    let segments = stroke.trace.curve.segments[stroke.segmentRange]
    guard stroke.isLong else {
      return probes(byLengthOf: segments).map(item.transform.apply)
    }
    // A fair sample of a long stroke's segments says as much as all of them.
    let gap = 2 * segments.count / Trace.longCount
    let sample = stride(from: segments.startIndex, to: segments.endIndex, by: gap).map {
      segments[$0]
    }
    return probes(byLengthOf: sample[...]).map(item.transform.apply)
  }

  private static func probes(byLengthOf segments: ArraySlice<Segment>) -> [Point] {
    let lengths = segments.map { $0.path.approximateLength }
    let spacing = lengths.reduce(0, +) / Double(probeCount)
    var points = [segments[segments.startIndex].path.start]
    points.reserveCapacity(probeCount + 1)
    var next = spacing
    for (segment, length) in zip(segments, lengths) where spacing > 0 {
      while next <= length {
        points.append(segment.path.point(at: next / length))
        next += spacing
      }
      next -= length
    }
    return points
  }
}
