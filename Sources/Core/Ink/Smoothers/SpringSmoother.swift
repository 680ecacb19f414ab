/// A damped mass pulled along by the samples: the idea behind Google's Ink Stroke Modeler.
struct SpringSmoother: Smoother {
  static let name: String = "spring"
  static let title: String = "Spring"
  static let summary: String =
    "Drags a small weight behind the pen on a spring, and lets it catch up when you lift."
  static let frequency = Parameter(
    "frequency", "The spring's own frequency: lower is calmer and cuts more corners", unit: "Hz",
    range: 2...60, default: 16
  ).strengthening(through: [40, 25, 16, 11, 8, 5.5, 4])
  static let damping = Parameter(
    "damping", "The damping ratio: under 1 the weight swings past", range: 0.2...1, default: 0.65)
  static let parameters: [Parameter] = [frequency, damping]

  /// In ms: a repeated timestamp still moves the weight, and a pause costs no more than this.
  private static let intervals: ClosedRange<Double> = 0.5...64
  /// The most radians of the spring's swing that one cubic draws.
  private static let longestSwing: Double = 1.5

  /// In radians a millisecond.
  private let rate: Double
  private let damping: Double
  private var newest: (knot: Knot, time: Double)?
  private var position: Point = .zero
  private var velocity: Point = .zero

  init(_ settings: Smoothing) {
    (rate, damping) = (2 * .pi * settings[Self.frequency] / 1000, settings[Self.damping])
  }

  mutating func append(_ sample: Sample, index: Int, settled: inout [CurveSpan]) {
    let knot = Knot(sample, index: index)
    defer { newest = (knot, sample.time) }
    guard let newest else {
      position = knot.position
      return
    }
    let interval = (sample.time - newest.time).clamped(to: Self.intervals)
    let steps = (interval * rate / Self.longestSwing).rounded(.up)
    let (duration, pull) = (interval / steps, (knot.position - newest.knot.position) / interval)
    for step in stride(from: 0, to: steps, by: 1) {
      let (start, startVelocity) = (position, velocity)
      let anchor = newest.knot.interpolated(to: knot, by: step / steps).position
      swing(for: duration, after: anchor, movingAt: pull)
      guard position != start else { continue }
      let path = Cubic(
        from: start, velocity: startVelocity * duration, to: position, velocity: velocity * duration
      )
      let end = newest.knot.interpolated(to: knot, by: (step + 1) / steps)
      settled.append(CurveSpan(path: path, endSample: end.sample))
    }
  }

  /// The weight carries on as it is heading, and bends onto the pen.
  func appendTail(to spans: inout [CurveSpan]) {
    guard let end = newest?.knot, end.position != position else { return }
    let gap = end.position - position
    let lead = velocity.normalized * min(gap.length, velocity.length / rate)
    let path = Cubic(from: position, velocity: lead, to: end.position, velocity: gap - lead / 2)
    spans.append(CurveSpan(path: path, endSample: end.sample))
  }

  /// Solves the motion exactly, so that no setting or interval can make it unstable.
  private mutating func swing(for duration: Double, after anchor: Point, movingAt pull: Point) {
    let decay = damping * rate
    let trailing = anchor - pull * (2 * damping / rate)
    let (offset, drift) = (position - trailing, velocity - pull)
    let ringing = rate * (1 - damping * damping).squareRoot()
    let fade = exp(-decay * duration)
    let cosine = fade * cos(ringing * duration)
    let sine = fade * (ringing > 0 ? sin(ringing * duration) / ringing : duration)
    position = trailing + pull * duration + offset * cosine + (drift + offset * decay) * sine
    velocity = pull + drift * cosine - (drift * decay + offset * (rate * rate)) * sine
  }
}
