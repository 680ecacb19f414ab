import Glibc
import Ink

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
  private var peaks: [Figure: Double] = [:]

  /// No strokes, and so no figures.
  package init() {}

  /// Measures one stroke. `truth` is the path that was really drawn, as a dense polyline.
  package init(samples: [Sample], smoothing: Smoothing, truth: [Point]? = nil) {
    let samples = samples.filter(\.isUsable)
    let curve = replay(samples, through: smoothing)
    guard let ink = Polyline(curve.flattened(tolerance: 0.01).map(\.center)) else { return }
    means[.segments] = Mean(total: Double(curve.segments.count), count: Double(samples.count))
    peaks[.kink] = Self.largestKink(in: curve)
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
    peaks.merge(other.peaks, uniquingKeysWith: max)
  }

  /// The figure in its unit, or `nil` if there was nothing to measure.
  package subscript(figure: Figure) -> Double? {
    switch figure {
    case .distance, .trueError: means[figure]?.value?.squareRoot()
    case .roughness, .segments, .time: means[figure]?.value
    case .kink, .tail: peaks[figure]
    }
  }

  /// Draws the stroke a sample at a time, noting the time taken and the longest tail.
  private mutating func replay(_ samples: [Sample], through smoothing: Smoothing) -> Curve {
    guard !samples.isEmpty else { return Curve(segments: []) }
    var builder = StrokeBuilder(smoothing: smoothing, nib: Nib(isConstant: true))
    var (moves, settledMoves, longest) = ([0], 0, 0)
    let start = ContinuousClock.now
    for (index, sample) in samples.enumerated() {
      builder.append(contentsOf: CollectionOfOne(sample))
      _ = builder.tail()
      // Repeats of one point add no ink, so they do not lengthen the tail.
      if index > 0 {
        moves.append(moves[index - 1] + (sample.position == samples[index - 1].position ? 0 : 1))
      }
      if let last = builder.settled.last { settledMoves = moves[Int(saturating: last.endSample)] }
      longest = max(longest, moves[index] - settledMoves)
    }
    let curve = builder.finish()
    let elapsed = (ContinuousClock.now - start) / .microseconds(1)
    means[.time] = Mean(total: elapsed, count: Double(samples.count))
    let isRedrawn = !curve.segments.starts(with: builder.settled)
    peaks[.tail] = Double(isRedrawn ? moves[samples.count - 1] : longest)
    return curve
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

  private static func largestKink(in curve: Curve) -> Double {
    func heading(from end: Point, towards others: Point...) -> Point? {
      others.lazy.map { $0 - end }.first { $0.length > 1e-6 }
    }
    var (largest, arriving) = (0.0, Point?.none)
    for path in curve.segments.map(\.path) {
      let leaving = heading(from: path.start, towards: path.control1, path.control2, path.end)
      guard let leaving else { continue }
      if let arriving { largest = max(largest, abs(degrees(from: arriving, to: leaving))) }
      arriving = heading(from: path.end, towards: path.control2, path.control1, path.start).map(-)
    }
    return largest
  }

  private static func degrees(from first: Point, to second: Point) -> Double {
    atan2(first.cross(second), first.dot(second)) * 180 / .pi
  }
}
