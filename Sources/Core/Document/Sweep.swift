import Ink

/// The area that a round eraser, or a click, covers between two positions.
package struct Sweep: Sendable {
  private let start: Point
  private let end: Point
  private let radius: Double

  package init(from start: Point, to end: Point, radius: Double) {
    self.start = start
    self.end = end
    self.radius = radius
  }

  package var bounds: Rect { Rect(start, end).expanded(by: radius) }

  package func touches(_ item: Item) -> Bool {
    let local = applying(item.transform.inverse)
    switch item.shared.content {
    case .stroke(let stroke):
      return stroke.runs(near: local.bounds).joined().contains { !local.covered(of: $0).isEmpty }
    case .group(let members), .pieces(let members):
      return members.contains(where: local.touches)
    case .shape(let shape):
      let isSolid = shape.fill != nil || shape.label != nil
      return isSolid && shape.figure.contains(local.end)
        || local.touches(Item(.stroke(shape.stroke)))
        || shape.labelParts.contains(where: local.touches)
    case .lettering, .picture:
      let box = item.bounds
      let nearest = start.interpolated(
        to: end, by: box.center.nearestFraction(from: start, to: end))
      return box.expanded(by: radius).contains(nearest)
    }
  }

  /// What is left of a stroke that the sweep touches.
  func pieces(of item: Item) -> [Item] {
    guard let stroke = item.stroke else { return [item] }
    // Cutting a little wide keeps the same sweep from touching the new ends.
    let local = Sweep(from: start, to: end, radius: radius * 1.02).applying(item.transform.inverse)
    let source = stroke.excerpt?.source ?? item.shared
    return local.spared(of: stroke).compactMap { span in
      Stroke(cutting: source, to: span, pen: stroke.pen).map {
        Item(.stroke($0), transform: item.transform)
      }
    }
  }

  /// Where on the sheet the remains of `item` look otherwise than it did.
  package func areaChanged(byCutting item: Item) -> Rect {
    // A short stroke is not worth the trouble, and translucent pieces may blend otherwise.
    guard let stroke = item.stroke, stroke.pen.color.alpha == 255,
      stroke.isLong
    else { return item.bounds }
    let reach = bounds.expanded(by: radius)
    let near = stroke.runs(near: item.transform.inverse.apply(reach)).joined()
    let widest = near.reduce(0) { max($0, $1.startWidth, $1.endWidth) }
    return reach.expanded(by: widest * item.transform.scale)
  }

  private func applying(_ transform: Transform) -> Sweep {
    Sweep(from: transform.apply(start), to: transform.apply(end), radius: radius * transform.scale)
  }

  /// The stretches of a stroke that stay clear of the sweep, as positions on its trace.
  private func spared(of stroke: Stroke) -> [ClosedRange<Double>] {
    let whole = stroke.excerpt?.span ?? 0...Double(stroke.segmentCount)
    var spans: [ClosedRange<Double>] = []
    var start = whole.lowerBound
    func keep(upTo position: Double) {
      let end = min(position, whole.upperBound)
      if start < end { spans.append(start...end) }
    }
    for index in stroke.trace.ranges(near: bounds, within: stroke.segmentRange).joined() {
      for gap in covered(of: stroke.trace.curve.segments[index]) {
        keep(upTo: Double(index) + gap.lowerBound)
        start = max(start, Double(index) + gap.upperBound)
      }
    }
    keep(upTo: whole.upperBound)
    return spans
  }

  /// The parameter ranges whose ink the sweep touches, in order.
  private func covered(of segment: Segment) -> [ClosedRange<Double>] {
    guard segment.hull.intersects(bounds) else { return [] }
    func isClear(_ t: Double) -> Bool {
      let distance = segment.path.point(at: t).distance(toSegmentFrom: start, to: end)
      return distance > radius + segment.width(at: t) / 2
    }
    func edge(clear: Double, covered: Double) -> Double {
      var clear = clear
      var covered = covered
      for _ in 0..<12 {
        let middle = (clear + covered) / 2
        if isClear(middle) { clear = middle } else { covered = middle }
      }
      return clear
    }
    let steps = Int(saturating: 3 * segment.path.approximateLength / radius).clamped(to: 2...8192)
    var gaps: [ClosedRange<Double>] = []
    var opened: Double? = isClear(0) ? nil : 0
    for step in 1...steps {
      let before = Double(step - 1) / Double(steps)
      let t = Double(step) / Double(steps)
      switch (opened, isClear(t)) {
      case (nil, false):
        opened = edge(clear: before, covered: t)
      case (let lower?, true):
        gaps.append(lower...edge(clear: t, covered: before))
        opened = nil
      default: break
      }
    }
    return gaps + (opened.map { [$0...1] } ?? [])
  }
}
