/// Places stations evenly along the lines between samples, further apart in large writing.
///
/// Working in length, not time, removes the bumps where a mouse slows down. Every later stage
/// counts in stations, and so follows the size of the writing, of which speed is the earliest sign.
struct Pacer: Sendable {
  /// In px/ms: stations are a pixel apart up to this speed, and then part with its square root.
  private static let calmSpeed: Double = 0.125
  /// In px.
  private static let spacings: ClosedRange<Double> = 1...3
  /// The length in px over which speed is averaged.
  private static let memory: Double = 60
  /// In ms: the rest of a longer interval is a pause, which says nothing of size.
  private static let longestInterval: Double = 50
  /// Bounds the work for one absurdly long step.
  private static let mostStations: Double = 128

  /// The newest sample and its time.
  private(set) var tip: Knot
  private(set) var time: Double
  /// How far the tip is past the last station, as a share of the spacing.
  private(set) var progress: Double = 0
  private var spacing: Double = 1
  /// The last interval that the timestamps showed, which stands in where they repeat.
  private var interval: Double = 16
  private var recentLength: Double = 0
  private var recentTime: Double = 0

  init(start: Knot, time: Double) {
    tip = start
    self.time = time
  }

  /// Moves the tip, and calls `place` with each station on the way.
  mutating func advance(to knot: Knot, time arrival: Double, place: (Station) -> Void) {
    let length = tip.position.distance(to: knot.position)
    let wanted = spacing(afterStepOf: length, taking: arrival - time)
    var along: Double = 0
    var stride = max(spacing, length / Self.mostStations)
    while along + (1 - progress) * stride <= length, length > 0 {
      along += (1 - progress) * stride
      progress = 0
      let nearest = along < length / 2 ? tip : knot
      place(
        Station(
          tip.interpolated(to: knot, by: along / length),
          time: time.interpolated(to: arrival, by: along / length), spacing: stride,
          sample: min(along, length - along) <= 0.6 * stride ? nearest.position : nil))
      // A sudden change of spacing would read as a bend.
      spacing = spacing.interpolated(to: wanted, by: 0.1)
      stride = max(spacing, length / Self.mostStations)
    }
    progress += (length - along) / stride
    tip = knot
    time = arrival
  }

  private mutating func spacing(afterStepOf length: Double, taking elapsed: Double) -> Double {
    if elapsed > 0 { interval = min(elapsed, Self.longestInterval) }
    let kept = exp(-length / Self.memory)
    recentLength = recentLength * kept + length
    recentTime = recentTime * kept + interval
    return (recentLength / recentTime / Self.calmSpeed).squareRoot().clamped(to: Self.spacings)
  }
}
