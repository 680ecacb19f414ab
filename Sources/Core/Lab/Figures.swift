import Glibc
import Ink
import POSIXKit

/// What a smoother made of one stroke, or of several merged.
package struct Figures: Sendable {
  private struct Mean: Sendable {
    var total: Double = 0
    var count: Double = 0

    var value: Double? { count > 0 ? total / count : nil }

    mutating func add(_ amount: Double, count: Double = 1) {
      total += amount
      self.count += count
    }
  }

  /// In px: the chord over which the eye judges direction.
  private static let chord: Double = 2

  private var means: [Figure: Mean] = [:]
  private var longestTail: Int?

  /// No strokes, and so no figures.
  package init() {}

  /// Measures one stroke, but not the time. `truth` is the path really drawn, as a dense polyline.
  package init(samples: [Sample], smoothing: Smoothing, truth: [Point]? = nil) {
    let samples = samples.filter(\.isUsable)
    guard !samples.isEmpty else { return }
    self = Figures(run: SmootherRun(of: smoothing, on: samples), samples: samples, truth: truth)
  }

  /// Measures every stroke of a study, and the time.
  package init(of smoothing: Smoothing, on study: Study, progress: Progress) throws(Cancelled) {
    for (index, subject) in study.subjects.enumerated() {
      try progress.reach(index, of: study.subjects.count)
      merge(Figures(samples: subject.samples, smoothing: smoothing, truth: subject.truth))
    }
    if let time = try smoothing.timeForASample(
      of: study.subjects.map(\.samples), progress: progress)
    {
      means[.time] = Mean(total: time, count: 1)
    }
  }

  package init(run: SmootherRun, samples: [Sample], truth: [Point]?) {
    let segments = run.spans.map { Segment(path: $0.path, startWidth: 0, endWidth: 0) }
    let line = Curve(segments: segments).flattened(tolerance: 0.01).map(\.center)
    guard let ink = Polyline(line) else { return }
    let count = Double(samples.count)
    longestTail = run.tail
    means[.segments] = Mean(total: Double(segments.count), count: count)
    means[.lag] = run.lag.map { Mean(total: $0 * count, count: count) }
    addKinks(between: run.spans, moves: SmootherRun.moves(in: samples).last ?? 0)
    addSquaredDistances(from: samples.map(\.position), to: ink, as: .distance)
    addRoughness(of: ink)
    if let truth = truth.flatMap(Polyline.init) {
      // Both ways, so that neither missing ink nor extra ink goes unseen.
      addSquaredDistances(from: truth.points(every: Self.chord / 2), to: ink, as: .trueError)
      addSquaredDistances(from: ink.points(every: Self.chord / 2), to: truth, as: .trueError)
    }
  }

  package mutating func merge(_ other: Figures) {
    for (figure, mean) in other.means {
      means[figure, default: Mean()].add(mean.total, count: mean.count)
    }
    longestTail = [longestTail, other.longestTail].compactMap { $0 }.max()
  }

  /// For a figure that could be told of only some strokes.
  package mutating func forget(_ figure: Figure) { means[figure] = nil }

  /// The figure in its unit, or `nil` if there was nothing to measure.
  package subscript(figure: Figure) -> Double? {
    switch figure {
    case .distance, .trueError: means[figure]?.value?.squareRoot()
    case .roughness, .segments, .time, .lag: means[figure]?.value
    // Ink of one segment has no kink.
    case .kink: means[figure].map { $0.value ?? 0 }
    case .tail: longestTail.map(Double.init)
    }
  }

  private mutating func addSquaredDistances(
    from points: [Point], to line: Polyline, as figure: Figure
  ) {
    let total = points.reduce(0) { $0 + pow(line.distance(to: $1), 2) }
    means[figure, default: Mean()].add(total, count: Double(points.count))
  }

  /// Lines and circles both score zero: only a change in the rate of turn counts.
  private mutating func addRoughness(of ink: Polyline) {
    let points = ink.points(every: Self.chord)
    let chords = zip(points.dropFirst(), points).map(-)
    let turns = zip(chords, chords.dropFirst()).map(Self.degrees)
    let changes = zip(turns, turns.dropFirst()).map { abs($1 - $0) }
    means[.roughness] = Mean(total: changes.reduce(0, +), count: Double(changes.count))
  }

  /// The mean, since one reversal of the hand makes the greatest 180° for nearly every smoother.
  /// A sample that the ink passes with no join counts as a join with no kink.
  private mutating func addKinks(between spans: [CurveSpan], moves: Int) {
    var kinks = Mean()
    var arriving: Point?
    for span in spans {
      guard let leaving = span.path.startHeading else { continue }
      if let arriving { kinks.add(abs(Self.degrees(from: arriving, to: leaving))) }
      arriving = span.path.endHeading
    }
    means[.kink] = Mean(total: kinks.total, count: max(kinks.count, Double(moves - 1)))
  }

  private static func degrees(from first: Point, to second: Point) -> Double {
    atan2(first.cross(second), first.dot(second)) * 180 / .pi
  }
}
