/// Places stations evenly along the lines between samples, further apart in large writing.
///
/// Working in length, not time, removes the bumps where a mouse slows down. Every later stage
/// counts in stations, and so follows the size of the writing.
struct Pacer: Sendable {
  /// In px.
  private static let spacings: ClosedRange<Double> = 1...3
  /// Bounds the work for one absurdly long step.
  private static let mostStations: Double = 128

  /// The newest sample and its time.
  private(set) var tip: Knot
  private(set) var time: Double
  /// How far the tip is past the last station, as a share of the spacing.
  private(set) var progress: Double = 0
  private var spacing: Double = 1
  private var gauge: SizeGauge

  init(start: Knot, time: Double) {
    tip = start
    gauge = SizeGauge(start: start.position)
    self.time = time
  }

  /// Moves the tip, and calls `place` with each station on the way.
  mutating func advance(to knot: Knot, time arrival: Double, place: (Station) -> Void) {
    let length = tip.position.distance(to: knot.position)
    gauge.note(stepOf: length, to: knot.position, taking: arrival - time)
    let wanted = gauge.scale.clamped(to: Self.spacings)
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
}
