/// Draws a fit as cubics that join smoothly, each starting exactly where the last one ended.
struct FitTracer: Sendable {
  /// In px: a report gets more than one cubic only where one would miss the fit by this.
  private static let tolerance: Double = 0.05
  /// In ms: the fit moves a little after ink has settled, and the ink rejoins it over this time.
  private static let rejoinTime: Double = 10
  /// The most speed at either end of an interpolating cubic, in chords. Much more would loop.
  private static let fastestEnd: Double = 2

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
  /// Where the fit is not finite, is a guess, or leaves the ``Corridor``, the ink is one cubic to
  /// the report instead.
  mutating func advance(
    along nodes: [FitNode], to number: Int, of reports: [Report], spans: inout [CurveSpan]
  ) {
    var last = node + 1
    while nodes[last].kind != .report { last += 1 }
    let before = self
    let firstSpan = spans.count
    let knot = reports[number].knot
    let corridor = Corridor(to: number, of: reports, doubt: doubt)
    trace(nodes, to: last, endSample: knot.sample, spans: &spans)
    let isFollowed =
      !corridor.isBlind
      && spans[firstSpan...].allSatisfy {
        corridor.contains($0.path.point(at: 0.5)) && corridor.contains($0.path.end)
      }
    guard !isFollowed else { return }
    spans.removeLast(spans.count - firstSpan)
    let start = before.end ?? Motion(position: nodes[before.node].observed)
    let chord = knot.position - start.position
    let duration = nodes.time(from: before.node, to: last)
    let next = reports[min(number + 1, reports.count - 1)]
    let stops = number + 1 < reports.count && next.followsRest
    let longest = Self.fastestEnd * chord.length
    let tangent = stops ? .zero : ((reports[number].step + next.step) / 2).limited(to: longest)
    let path = Cubic(
      from: start.position, velocity: (start.velocity * duration).limited(to: longest),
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
    let first = node
    let firstSample = sample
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
        let finish = target(next)
        let duration = nodes.time(from: node, to: next)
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
        node = next
        start = finish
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
