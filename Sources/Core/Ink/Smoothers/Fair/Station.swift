/// One of the evenly spaced points along a stroke, and where the ink passes it.
struct Station: Sendable {
  enum Role {
    case plain
    /// The apex of a tight turn, which the ink must not cut.
    case bend
    /// The apex of a corner that was meant: the only place where the ink has a kink.
    case corner
  }

  /// The point on the straight lines between the samples.
  let knot: Knot
  /// When the pen passed, in ms.
  let time: Double
  /// The distance from the station before, in px.
  let spacing: Double
  /// The sample that this station is the nearest to, if any.
  let sample: Point?

  var role: Role = .plain
  var ink: Point
  /// How many times harder than usual the station pulls, because the ink has strayed from it.
  var strain: Double = 1

  init(_ knot: Knot, time: Double, spacing: Double, sample: Point?) {
    self.knot = knot
    self.time = time
    self.spacing = spacing
    self.sample = sample
    ink = knot.position
  }

  /// Where a turn at this station has its point.
  var apex: Point { sample ?? knot.position }
}
