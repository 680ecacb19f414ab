import Glibc

/// Draws a fit as cubics that join smoothly, each starting exactly where the last one ended.
struct FitTracer: Sendable {
  /// In px: a report gets more than one cubic only where one would miss the fit by this.
  private static let tolerance: Double = 0.05
  /// In ms: the fit moves a little after ink has settled, and the ink rejoins it over this time.
  private static let rejoinTime: Double = 10

  /// The node where the ink ends, and the raw sample that it stands for.
  var node: Int = 0
  private var sample: Double
  /// The end of the ink, once there is some.
  private var end: Motion?

  init(sample: Double) {
    self.sample = sample
  }

  /// Draws on to the next report's node.
  ///
  /// Where the fit is not finite, or further than `leeway` from the line between the two reports,
  /// the ink goes to the report instead.
  mutating func advance(
    along nodes: [FitNode], to knot: Knot, leeway: Double, spans: inout [Span]
  ) {
    var last = node + 1
    while nodes[last].kind != .report { last += 1 }
    let (before, firstSpan, chordStart) = (self, spans.count, nodes[node].observed)
    trace(nodes, to: last, endSample: knot.sample, spans: &spans)
    func isNear(_ point: Point) -> Bool {
      point.distance(toSegmentFrom: chordStart, to: knot.position) <= leeway
    }
    var isFollowed = (end?.position.distance(to: knot.position) ?? 0) <= leeway
    for index in firstSpan..<spans.count {
      let path = spans[index].path
      isFollowed = isFollowed && isNear(path.point(at: 0.5)) && isNear(path.end)
    }
    if before.end == nil {
      isFollowed = isFollowed && spans[firstSpan].path.start.distance(to: chordStart) <= leeway
    }
    guard !isFollowed else { return }
    spans.removeLast(spans.count - firstSpan)
    let start = before.end ?? Motion(position: chordStart)
    let chord = knot.position - start.position
    let path = Cubic(
      from: start.position, velocity: start.velocity.normalized * min(chord.length, 3 * leeway),
      to: knot.position, velocity: chord)
    spans.append(Span(path: path, endSample: knot.sample))
    end = Motion(position: knot.position, velocity: chord / nodes.time(from: before.node, to: last))
  }

  private mutating func trace(
    _ nodes: [FitNode], to last: Int, endSample: Double, spans: inout [Span]
  ) {
    var start = end ?? nodes[node].motion
    let (first, firstSample) = (node, sample)
    let lag = start.position - nodes[first].motion.position
    func target(_ index: Int) -> Motion {
      var motion = nodes[index].motion
      let left = lag * exp(-nodes.time(from: first, to: index) / Self.rejoinTime)
      motion.position += left
      motion.velocity += left * (-1 / Self.rejoinTime)
      return motion
    }
    while node < last {
      for next in (node + 1...last).reversed() {
        let (finish, duration) = (target(next), nodes.time(from: node, to: next))
        let path = Cubic(
          from: start.position, velocity: start.velocity * duration, to: finish.position,
          velocity: finish.velocity * duration)
        let fits = (node + 1..<next).allSatisfy {
          let point = path.point(at: nodes.time(from: node, to: $0) / duration)
          return point.distance(to: target($0).position) <= Self.tolerance
        }
        guard fits else { continue }
        sample = firstSample.interpolated(
          to: endSample, by: Double(next - first) / Double(last - first))
        spans.append(Span(path: path, endSample: sample))
        (node, start) = (next, finish)
        break
      }
    }
    end = start
  }
}

extension [FitNode] {
  /// The time in ms between two nodes.
  func time(from first: Int, to last: Int) -> Double {
    var total: Double = 0
    for index in first..<last { total += self[index + 1].duration }
    return total
  }
}
