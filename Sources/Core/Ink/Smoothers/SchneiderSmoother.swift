/// Schneider, "An Algorithm for Automatically Fitting Digitized Curves" (Graphics Gems, 1990), which
/// Inkscape's pencil and Paper.js use.
///
/// The original needs the whole stroke. This fits the newest samples afresh each time, and settles
/// the older half of them when they become too many.
struct SchneiderSmoother: Smoother {
  static let name: String = "schneider"
  static let title: String = "Schneider"
  static let summary: String =
    "Fits a few long cubics that pass near the samples, as Inkscape and Paper.js do."
  /// Paper.js allows a squared distance of 2.5 by default.
  static let tolerance = Parameter(
    "tolerance", "How far a sample may lie from the curve", unit: "px", range: 0.1...20,
    default: 1.6
  ).strengthening(through: [0.4, 0.7, 1, 1.6, 2.5, 4, 6])
  static let parameters: [Parameter] = [tolerance]

  private static let mostOpen: Int = 100
  private static let refinements: Int = 4
  /// A fit that misses by more than this many tolerances is split without refining.
  private static let hopelessMiss: Double = 4

  /// Some samples, and the unit directions in which their curve starts and ends.
  private struct Run {
    let places: ClosedRange<Int>
    let leaving: Point
    let arriving: Point
  }

  private let tolerance: Double
  private var knots: [Knot] = []
  /// The way that the settled ink ends.
  private var heading: Point?

  init(_ settings: Smoothing) {
    tolerance = settings[Self.tolerance]
  }

  mutating func append(_ sample: Sample, index: Int, settled: inout [CurveSpan]) {
    guard sample.position != knots.last?.position else { return }
    knots.append(Knot(sample, index: index))
    guard knots.count > Self.mostOpen else { return }
    // A join that the fit has chosen is better than a forced one.
    let last = knots.count - 1
    var pieces = fit(through: last)
    let joins = pieces.dropLast().map(\.end)
    let join = joins.min { abs($0 - last / 2) < abs($1 - last / 2) } ?? last - 1
    if joins.isEmpty { pieces = fit(through: join) }
    settled += pieces.prefix { $0.end <= join }.map(span)
    heading = tangent(at: join)
    knots.removeFirst(join)
  }

  func appendTail(to spans: inout [CurveSpan]) {
    if knots.count > 1 { spans += fit(through: knots.count - 1).map(span) }
  }

  private func span(_ piece: (path: Cubic, end: Int)) -> CurveSpan {
    CurveSpan(path: piece.path, endSample: knots[piece.end].sample)
  }

  private func tangent(at index: Int) -> Point {
    (knots[min(index + 1, knots.count - 1)].position - knots[max(index - 1, 0)].position).normalized
  }

  /// Splits at the furthest sample until every cubic is close enough.
  private func fit(through last: Int) -> [(path: Cubic, end: Int)] {
    var pieces: [(path: Cubic, end: Int)] = []
    var runs = [
      Run(places: 0...last, leaving: heading ?? tangent(at: 0), arriving: tangent(at: last))
    ]
    while let run = runs.popLast() {
      let (path, outlier) = bestCubic(for: run)
      guard let outlier else {
        pieces.append((path, run.places.upperBound))
        continue
      }
      let join = tangent(at: outlier)
      runs.append(
        Run(places: outlier...run.places.upperBound, leaving: join, arriving: run.arriving))
      runs.append(
        Run(places: run.places.lowerBound...outlier, leaving: run.leaving, arriving: join))
    }
    return pieces
  }

  /// The outlier is the furthest sample, if that is too far.
  private func bestCubic(for run: Run) -> (path: Cubic, outlier: Int?) {
    let points = knots[run.places].map(\.position)
    var times: [Double] = [0]
    for index in 1..<points.count {
      times.append(times[index - 1] + points[index - 1].distance(to: points[index]))
    }
    let length = times[times.count - 1]
    for index in times.indices where length > 0 { times[index] /= length }
    var rounds = 0
    while true {
      let path = Self.leastSquares(points, at: times, length: length, run: run)
      var furthest: (index: Int?, miss: Double) = (nil, tolerance)
      for index in 1..<points.count - 1 {
        let miss = path.point(at: times[index]) - points[index]
        if miss.length > furthest.miss { furthest = (run.places.lowerBound + index, miss.length) }
        times[index] = Self.refined(times[index], on: path, miss: miss)
      }
      let isInOrder = zip(times, times.dropFirst()).allSatisfy { $0 <= $1 }
      guard furthest.index != nil, furthest.miss < Self.hopelessMiss * tolerance, isInOrder,
        rounds < Self.refinements
      else { return (path, furthest.index) }
      rounds += 1
    }
  }

  /// Finds how far each control point lies along its tangent.
  private static func leastSquares(_ points: [Point], at times: [Double], length: Double, run: Run)
    -> Cubic
  {
    let start = points[0]
    let end = points[points.count - 1]
    var squares = Point.zero
    var mixed: Double = 0
    var pulls = Point.zero
    for (point, t) in zip(points, times) {
      let first = run.leaving * (3 * t * (1 - t) * (1 - t))
      let second = run.arriving * (-3 * t * t * (1 - t))
      let miss = point - start.interpolated(to: end, by: t * t * (3 - 2 * t))
      squares += Point(x: first.dot(first), y: second.dot(second))
      mixed += first.dot(second)
      pulls += Point(x: first.dot(miss), y: second.dot(miss))
    }
    let determinant = squares.x * squares.y - mixed * mixed
    var lead = (pulls.x * squares.y - pulls.y * mixed) / determinant
    var trail = (pulls.y * squares.x - pulls.x * mixed) / determinant
    // A handle that points backwards, or is longer than the stroke, makes a loop that no sample shows.
    if !(determinant > 1e-12 && min(lead, trail) > 1e-6 * length && max(lead, trail) < length) {
      lead = start.distance(to: end) / 3
      trail = lead
    }
    return Cubic(
      start: start, control1: start + run.leaving * lead, control2: end - run.arriving * trail,
      end: end)
  }

  /// One step of Newton's method towards the nearest point of `path`.
  private static func refined(_ t: Double, on path: Cubic, miss: Point) -> Double {
    let velocity = path.velocity(at: t)
    let slope = velocity.dot(velocity) + miss.dot(path.acceleration(at: t))
    return slope > 0 ? t - miss.dot(velocity) / slope : t
  }
}
