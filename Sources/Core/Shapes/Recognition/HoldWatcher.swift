import Ink

/// Decides when a pen that rests at the end of a stroke asks for a shape.
///
/// Keep one for each window. Give it each batch of the stroke in progress, ask for `figure` when
/// `deadline` comes, and `endStroke` at the lift. Samples are in screen pixels, on one clock.
package struct HoldWatcher: Sendable {
  /// A resting hand stays within this many pixels.
  private static let tremor: Double = 3
  private static let holdTime: Double = 500
  /// Strokes under this size are mostly letters, so they must be held twice as long.
  private static let letterSize: Double = 48
  /// Strokes over this size are no letters, whatever lies beside them.
  private static let largestLetter: Double = 120
  /// A halting hand must rest longer than it has paused so far, but never longer than this.
  private static let longestHoldTime: Double = 1500
  /// Writing is forgotten after the pen has been up for this many milliseconds.
  private static let memory: Double = 5000

  private var restStart: Sample?
  private var longestPause: Double = 0
  private var box: Rect = .null
  private var hasAnswered = false
  /// The latest strokes that stayed freehand.
  private var recent: [StrokePlace] = []

  package init() {}

  /// When the pen will have rested long enough, unless it moves on. Nil if nothing is due.
  package var deadline: Double? {
    guard let restStart, !hasAnswered else { return nil }
    let isSmall = max(box.width, box.height) < Self.letterSize
    let hold = max(Self.holdTime * (isSmall ? 2 : 1), 2 * longestPause)
    return restStart.time + min(hold, Self.longestHoldTime)
  }

  package mutating func append(_ samples: [Sample]) {
    for sample in samples {
      box.formUnion(Rect(sample.position, sample.position))
      if let restStart, restStart.position.distance(to: sample.position) <= Self.tremor { continue }
      longestPause = max(longestPause, sample.time - (restStart ?? sample).time)
      restStart = sample
      hasAnswered = false
    }
  }

  /// The shape that the whole stroke so far becomes, once for each rest that has lasted until `now`.
  package mutating func figure(of stroke: [Sample], now: Double) -> ShapeFigure? {
    guard let deadline, now >= deadline else { return nil }
    hasAnswered = true
    let place = StrokePlace(stroke)
    let isLetter =
      place.size <= Self.largestLetter && writing(before: place).contains(where: place.isLetter)
    guard !isLetter else { return nil }
    return ShapeFigure(recognizing: stroke.map(\.position))
  }

  /// Takes the stroke's samples if it stayed freehand, and nil if it became a shape or was cancelled.
  package mutating func endStroke(freehand samples: [Sample]?) {
    restStart = nil
    longestPause = 0
    box = .null
    guard let samples, !samples.isEmpty else { return }
    let place = StrokePlace(samples)
    recent = writing(before: place).suffix(StrokePlace.neighbourCount - 1) + [place]
  }

  /// The latest freehand stroke is gone, so it no longer makes a letter of what is drawn there.
  package mutating func forgetLastStroke() { _ = recent.popLast() }

  private func writing(before place: StrokePlace) -> [StrokePlace] {
    guard let last = recent.last, place.pause(from: last) <= Self.memory else { return [] }
    return recent
  }
}
