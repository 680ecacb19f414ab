/// Draws a fit as cubics that join smoothly, each starting exactly where the last one ended.
struct FitTracer: Sendable {
  /// In px: a report gets more than one cubic only where one would miss the fit by this.
  private static let tolerance: Double = 0.05
  /// In ms: the fit moves a little after ink has settled, and the ink rejoins it over this time.
  private static let rejoinTime: Double = 10
  /// The furthest that a turn swings out between two reports, as a share of the steps nearby.
  private static let swing: Double = 0.2
  /// In px: a turn of over 90° between steps this long is too sparsely sampled to fit.
  private static let blindStep: Double = 50

  /// The node where the ink ends, and the raw sample that it stands for.
  var node: Int = 0
  private var sample: Double
  /// In px: how far the hand may be from the pointer.
  var doubt: Double = 0
  /// The end of the ink, once there is some.
  private var end: Motion?

  init(sample: Double) {
    self.sample = sample
  }

  /// Draws on to the node of `reports[number]`, the next report.
  ///
  /// Where the fit is not finite, is a guess, or strays from the line between the two reports, the
  /// ink is one cubic to the report instead.
  mutating func advance(
    along nodes: [FitNode], to number: Int, of reports: [Report], spans: inout [CurveSpan]
  ) {
    var last = node + 1
    while nodes[last].kind != .report { last += 1 }
    let (before, firstSpan, chordStart) = (self, spans.count, nodes[node].observed)
    let (knot, step) = (reports[number].knot, reports[number].step)
    let (behind, ahead) = (
      reports[number - 1].step, reports[min(number + 1, reports.count - 1)].step
    )
    // A swing at either end of the stroke would show as a hook, and one at a rest as a spike.
    let isAtEnd = behind == .zero || number == reports.count - 1
    let longest = isAtEnd ? step.length : max(behind.length, step.length, ahead.length)
    let stops = number + 1 < reports.count && reports[number + 1].followsRest
    let swing = stops || reports[number].followsRest ? 0 : Self.swing * longest
    let leeway = doubt + swing
    trace(nodes, to: last, endSample: knot.sample, spans: &spans)
    func isNear(_ point: Point) -> Bool {
      point.distance(toSegmentFrom: chordStart, to: knot.position) <= leeway
    }
    func isBlindTurn(_ other: Point) -> Bool {
      step.dot(other) < 0 && min(step.length, other.length) > Self.blindStep
    }
    var isFollowed = !isBlindTurn(behind) && !isBlindTurn(ahead)
    for index in firstSpan..<spans.count {
      let path = spans[index].path
      isFollowed = isFollowed && isNear(path.point(at: 0.5)) && isNear(path.end)
    }
    guard !isFollowed else { return }
    spans.removeLast(spans.count - firstSpan)
    let start = before.end ?? Motion(position: chordStart)
    let chord = knot.position - start.position
    let duration = nodes.time(from: before.node, to: last)
    let tangent = stops ? .zero : ((step + ahead) / 2).limited(to: chord.length)
    let path = Cubic(
      from: start.position, velocity: (start.velocity * duration).limited(to: chord.length),
      to: knot.position, velocity: tangent)
    spans.append(CurveSpan(path: path, endSample: knot.sample))
    end = Motion(position: knot.position, velocity: tangent / duration)
  }

  private mutating func trace(
    _ nodes: [FitNode], to last: Int, endSample: Double, spans: inout [CurveSpan]
  ) {
    var start =
      end
      ?? nodes.stilled(
        nodes[node].motion.kept(within: doubt, of: nodes[node]), at: node, within: doubt)
    let (first, firstSample) = (node, sample)
    let lag = start.position - nodes[first].motion.position
    func target(_ index: Int) -> Motion {
      var motion = nodes[index].motion
      let left = lag * exp(-nodes.time(from: first, to: index) / Self.rejoinTime)
      motion.position += left
      motion.velocity += left * (-1 / Self.rejoinTime)
      if index == last { motion = motion.kept(within: doubt, of: nodes[last]) }
      return nodes.stilled(motion, at: index, within: doubt)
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
        spans.append(CurveSpan(path: path, endSample: sample))
        (node, start) = (next, finish)
        break
      }
    }
    end = start
  }
}

extension Point {
  fileprivate func limited(to longest: Double) -> Point {
    length > longest ? self * (longest / length) : self
  }
}

extension Motion {
  fileprivate func kept(within radius: Double, of node: FitNode) -> Motion {
    Motion(
      position: node.observed + (position - node.observed).limited(to: radius), velocity: velocity)
  }
}

extension [FitNode] {
  /// Keeps `motion` near the pointer if a rest starts, goes on or ends at this node. A smooth fit
  /// would swing past the dead stop of a mouse.
  fileprivate func stilled(_ motion: Motion, at index: Int, within radius: Double) -> Motion {
    let rest = self[index].kind == .rest ? index : index + 1
    guard rest < count, self[rest].kind == .rest else { return motion }
    return Motion(
      position: motion.kept(within: radius, of: self[index]).position,
      velocity: motion.velocity.limited(to: 2 * radius / self[rest].duration))
  }

  /// The time in ms between two nodes.
  func time(from first: Int, to last: Int) -> Double {
    var total: Double = 0
    for index in first..<last { total += self[index + 1].duration }
    return total
  }
}
