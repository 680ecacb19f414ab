/// Judges how large a stroke's writing is, while it is still being written.
struct SizeGauge: Sendable {
  /// The speed in px/ms and the height in px of ordinary writing with a mouse.
  private static let usualSpeed: Double = 0.125
  private static let usualHeight: Double = 60
  /// Only a stroke this many times larger than its steps shows how coarse the pointer is.
  private static let fewestGrains: Double = 20
  /// The length in px over which speed is averaged.
  private static let memory: Double = 60
  /// In ms: the rest of a longer interval is a pause, which says nothing of size.
  private static let longestInterval: Double = 50

  private var bounds: Rect
  private var shortestStep: Double = .infinity
  /// The last interval that the timestamps showed, which stands in where they repeat.
  private var interval: Double = 16
  private var recentLength: Double = 0
  private var recentTime: Double = 0

  init(start: Point) {
    bounds = Rect(start, start)
  }

  mutating func note(stepOf length: Double, to point: Point, taking elapsed: Double) {
    bounds = bounds.union(Rect(point, point))
    shortestStep = min(shortestStep, length)
    if elapsed > 0 { interval = min(elapsed, Self.longestInterval) }
    let kept = exp(-length / Self.memory)
    recentLength = recentLength * kept + length
    recentTime = recentTime * kept + interval
  }

  /// The size, with ordinary writing as 1, by the strongest of three signs: the pen is fast, the
  /// stroke is tall, or the pointer never moves by as little as a pixel.
  var scale: Double {
    let haste = (recentLength / recentTime / Self.usualSpeed).squareRoot()
    let grain = min(shortestStep, max(bounds.width, bounds.height) / Self.fewestGrains)
    return max(haste, bounds.height / Self.usualHeight, grain)
  }
}
