import Ink

/// Straight ink from the end of a stroke's tail to a pen that reports faster than screens refresh.
///
/// Its samples wait, and are smoothed a few at a time. The ink still reaches each of them at once,
/// and the finished curve is the same.
struct Lead {
  /// In ms: a sample that comes this long after the one before never waits.
  private static let ordinaryInterval: Double = 4
  /// In ms: nor does one this long after the last smoothed one. An ordinary mouse reports as often.
  private static let longestWait: Double = 8
  /// In px. It bounds the straight ink whatever a device's clock says.
  private static let mostLength: Double = 32

  private struct Tip {
    var sample: Sample
    var length: Double = 0
    let width: Double
    let smoothedAt: Double
  }

  private var tip: Tip?
  private var waiting: [Sample] = []

  /// Starts from a tail that has just been made. One that trails the pen is meant to, and gets none.
  mutating func start(after tail: [Segment], endingOn sample: Sample?) {
    guard let last = tail.last, let sample, last.path.end == sample.position else { return }
    // Room for a sample every millisecond.
    waiting.reserveCapacity(Int(Self.longestWait))
    tip = Tip(sample: sample, width: last.endWidth, smoothedAt: sample.time)
  }

  /// Keeps `sample`, and gives the line to it. Nil means that it is time to `release`.
  mutating func extend(to sample: Sample) -> Segment? {
    waiting.append(sample)
    guard var tip else { return nil }
    let previous = exchange(&tip.sample, with: sample)
    tip.length += previous.position.distance(to: sample.position)
    self.tip = tip
    guard (0..<Self.ordinaryInterval).contains(sample.time - previous.time),
      sample.time - tip.smoothedAt < Self.longestWait, tip.length <= Self.mostLength
    else { return nil }
    let line = Cubic(lineFrom: previous.position, to: sample.position)
    return Segment(path: line, startWidth: tip.width, endWidth: tip.width)
  }

  /// Gives the samples that have waited. No more wait until the next `start`.
  mutating func release() -> [Sample] {
    tip = nil
    return exchange(&waiting, with: [])
  }
}
