/// Narrows both ends of a stroke. It holds back the segments that the far end may yet narrow.
struct Taper: Sendable {
  /// The share of the width that the very tip loses.
  private static let depth: Double = 0.4
  /// Bounds the work for a sample when the pen crawls.
  private static let mostHeld: Int = 24

  /// How far each end narrows, in px; zero for none.
  private let reach: Double
  private var held: [Segment] = []
  private var heldLength: Double = 0
  private var released = Progress()
  /// Fixed by the first release, since released ink never changes.
  private var startDepth: Double?

  private struct Progress {
    var length: Double = 0
    var sample: Double = 0
  }

  init(nib: Nib) {
    reach = nib.isConstant ? 0 : 2 * nib.width
  }

  mutating func append(_ segment: Segment, settled: inout [Segment]) {
    guard reach > 0 else { return settled.append(segment) }
    held.append(segment)
    heldLength += segment.path.approximateLength
    while let first = held.first {
      let length = first.path.approximateLength
      let total = released.length + heldLength
      let isClear = total >= 4 * reach && heldLength - length >= reach
      guard isClear || held.count > Self.mostHeld else { break }
      startDepth = startDepth ?? depth(forLength: total)
      var progress = released
      narrow(first, at: &progress, total: total, endReach: 0, into: &settled)
      released = progress
      held.removeFirst()
      heldLength -= length
    }
  }

  /// Appends the held segments and then `rest`, as they are if the stroke ends there.
  func appendTail(followedBy rest: [Segment], to tail: inout [Segment]) {
    let open = rest.reduce(heldLength) { $0 + $1.path.approximateLength }
    let total = released.length + open
    let endReach = min(reach, open)
    var progress = released
    for segment in held {
      narrow(segment, at: &progress, total: total, endReach: endReach, into: &tail)
    }
    for segment in rest {
      narrow(segment, at: &progress, total: total, endReach: endReach, into: &tail)
    }
  }

  /// Dots and short ticks keep their full width.
  private func depth(forLength length: Double) -> Double {
    Self.depth * ((length - reach) / (3 * reach)).clamped(to: 0...1)
  }

  private func narrow(
    _ segment: Segment, at progress: inout Progress, total: Double, endReach: Double,
    into output: inout [Segment]
  ) {
    let start = progress
    let length = segment.path.approximateLength
    progress = Progress(length: start.length + length, sample: segment.endSample)
    let touchesEnd = endReach > 0 && progress.length > total - endReach
    guard reach > 0, start.length < reach || touchesEnd else { return output.append(segment) }

    let endDepth = depth(forLength: total) * endReach / reach
    func factor(at along: Double) -> Double {
      let lead = (startDepth ?? depth(forLength: total)) * max(1 - along / reach, 0)
      let nearness = endReach > 0 ? (1 - (total - along) / endReach).clamped(to: 0...1) : 0
      return (1 - lead) * (1 - endDepth * nearness)
    }
    var lower = (t: 0.0, along: start.length)
    func emit(to t: Double, along: Double) {
      var part =
        lower.t == 0 && t == 1
        ? segment : segment.part(from: lower.t, to: t, startSample: start.sample)
      part.startWidth *= factor(at: lower.along)
      part.endWidth *= factor(at: along)
      output.append(part)
      lower = (t, along)
    }
    // A long segment is split where a taper ends, or it would narrow all along.
    func split(at along: Double) {
      guard length > reach / 2, along > lower.along, along < start.length + length else { return }
      let t = segment.path.parameter(atLength: along - start.length)
      if t > lower.t { emit(to: t, along: along) }
    }
    split(at: reach)
    if touchesEnd { split(at: total - endReach) }
    emit(to: 1, along: progress.length)
  }
}

extension Cubic {
  /// Roughly where the curve has come this far, by bisection.
  fileprivate func parameter(atLength length: Double) -> Double {
    var t = 0.5
    var step = 0.25
    for _ in 0..<10 {
      t += part(from: 0, to: t).approximateLength < length ? step : -step
      step /= 2
    }
    return t
  }
}
