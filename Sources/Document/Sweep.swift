import Ink

/// The area that a round eraser, or a click, covers between two positions.
package struct Sweep: Sendable {
  private let start: Point
  private let end: Point
  private let radius: Double

  package init(from start: Point, to end: Point, radius: Double) {
    (self.start, self.end, self.radius) = (start, end, radius)
  }

  package var bounds: Rect { Rect(start, end).expanded(by: radius) }

  package func touches(_ item: Item) -> Bool {
    let local = applying(item.transform.inverse)
    switch item.content {
    case .stroke(let stroke):
      return stroke.curve.segments.contains { local.spared(of: $0) != nil }
    case .group(let members):
      return members.contains(where: local.touches)
    case .lettering, .picture:
      let box = item.bounds
      let nearest = start.interpolated(
        to: end, by: box.center.nearestFraction(from: start, to: end))
      return box.expanded(by: radius).contains(nearest)
    }
  }

  /// What is left of a stroke that the sweep touches. Any other item is left whole.
  package func remains(of item: Item) -> [Item] {
    guard let stroke = item.stroke else { return [item] }
    // Cutting a little wide keeps the same sweep from touching the new ends.
    let local = Sweep(from: start, to: end, radius: radius * 1.02).applying(item.transform.inverse)
    var pieces: [Stroke] = []
    var run: [Segment] = []
    var runStart: Double = 0
    var segmentStart: Double = 0
    func endRun() {
      if !run.isEmpty { pieces.append(stroke.piece(run, startSample: runStart)) }
      run = []
    }
    for segment in stroke.curve.segments {
      defer { segmentStart = segment.endSample }
      let parts = local.spared(of: segment) ?? [0...1]
      for part in parts {
        if part.lowerBound > 0 { endRun() }
        if run.isEmpty {
          runStart = segmentStart.interpolated(to: segment.endSample, by: part.lowerBound)
        }
        run.append(
          segment.part(from: part.lowerBound, to: part.upperBound, startSample: segmentStart))
      }
      if parts.last?.upperBound != 1 { endRun() }
    }
    endRun()
    return pieces.map { Item(.stroke($0), transform: item.transform) }
  }

  private func applying(_ transform: Transform) -> Sweep {
    Sweep(from: transform.apply(start), to: transform.apply(end), radius: radius * transform.scale)
  }

  /// The parameter ranges whose ink stays clear of the sweep, or nil if all of it does.
  private func spared(of segment: Segment) -> [ClosedRange<Double>]? {
    guard segment.hull.intersects(bounds) else { return nil }
    func isClear(_ t: Double) -> Bool {
      segment.path.point(at: t).distance(toSegmentFrom: start, to: end) > radius + segment.width(
        at: t) / 2
    }
    func edge(clear: Double, covered: Double) -> Double {
      var (clear, covered) = (clear, covered)
      for _ in 0..<12 {
        let middle = (clear + covered) / 2
        if isClear(middle) { clear = middle } else { covered = middle }
      }
      return clear
    }
    let steps = Int(saturating: 3 * segment.path.approximateLength / radius).clamped(to: 2...8192)
    var parts: [ClosedRange<Double>] = []
    var opened: Double? = isClear(0) ? 0 : nil
    for step in 1...steps {
      let (before, t) = (Double(step - 1) / Double(steps), Double(step) / Double(steps))
      switch (opened, isClear(t)) {
      case (nil, true):
        opened = edge(clear: t, covered: before)
      case (let lower?, false):
        parts.append(lower...edge(clear: before, covered: t))
        opened = nil
      default: break
      }
    }
    guard opened != 0 else { return nil }
    return parts + (opened.map { [$0...1] } ?? [])
  }
}

extension Stroke {
  /// A stretch of the curve, with the raw samples along it and one more at each cut.
  fileprivate func piece(_ segments: [Segment], startSample: Double) -> Stroke {
    let last = segments[segments.count - 1]
    let lastIndex = Double(samples.count - 1)
    let first = Int(startSample.clamped(to: 0...lastIndex))
    let final = max(Int(last.endSample.clamped(to: 0...lastIndex).rounded(.up)), first)
    var kept = Array(samples[first...final])
    if kept.count == 1 { kept += kept }
    if startSample > 0 { kept[0].position = segments[0].path.start }
    if last.endSample < lastIndex { kept[kept.count - 1].position = last.path.end }
    var renumbered = segments
    for index in renumbered.indices { renumbered[index].endSample -= Double(first) }
    renumbered[renumbered.count - 1].endSample = Double(kept.count - 1)
    return Stroke(samples: kept, pen: pen, curve: Curve(segments: renumbered))
  }
}
