import Ink

/// Straight ink from the end of a stroke's tail to a pen that reports faster than screens refresh.
///
/// Its samples wait, and are smoothed a few at a time. The ink still reaches each of them at once,
/// and the finished curve is the same.
struct Lead {
  /// In ms: a sample that comes this long after the last smoothed one is smoothed too.
  private static let longestWait: Double = 4
  /// In px. It bounds the straight ink whatever a device's clock says.
  private static let mostLength: Double = 16

  private struct Tip {
    var position: Point
    var length: Double = 0
    let width: Double
    let smoothedAt: Double
  }

  private var tip: Tip?
  private var waiting: [Sample] = []

  /// Starts from a tail that has just been made. One that trails the pen is meant to, and gets none.
  mutating func start(after tail: [Segment], endingOn sample: Sample?) {
    guard let last = tail.last, let sample, last.path.end == sample.position else { return }
    tip = Tip(position: sample.position, width: last.endWidth, smoothedAt: sample.time)
  }

  /// Keeps `sample`, and gives the line to it. Nil means that it is time to `release`.
  mutating func extend(to sample: Sample) -> Segment? {
    waiting.append(sample)
    guard var tip else { return nil }
    let line = Cubic(lineFrom: tip.position, to: sample.position)
    tip.length += tip.position.distance(to: sample.position)
    tip.position = sample.position
    self.tip = tip
    let isSoon = (0..<Self.longestWait).contains(sample.time - tip.smoothedAt)
    guard isSoon, tip.length <= Self.mostLength else { return nil }
    return Segment(path: line, startWidth: tip.width, endWidth: tip.width)
  }

  /// Gives the samples that have waited. No more wait until the next `start`.
  mutating func release() -> [Sample] {
    tip = nil
    return exchange(&waiting, with: [])
  }
}
