/// Where the ink between two reports may plausibly go, judged from the steps around them alone.
struct Corridor: Sendable {
  /// The furthest that a turn swings out between two reports, as a share of the steps nearby.
  private static let swing: Double = 0.2
  /// The furthest that a step bows to the side, as a share of its length, for each radian that the path turns
  /// at its gentler end and at its sharper end. So a gap in a line stays straight.
  private static let bow: (gentler: Double, sharper: Double) = (1, 0.2)
  /// In px: a turn of over 90° between steps this long is too sparsely sampled to fit.
  private static let blindStep: Double = 50

  private let start: Point
  private let end: Point
  private let way: Point
  private let steps: (behind: Point, own: Point, ahead: Point)
  private let doubt: Double
  /// In px: how far the ink may be from the step, before it and beyond it.
  private let leeway: Double
  private let before: Double
  private let beyond: Double
  /// Whether any fit of this step would be a guess.
  let isBlind: Bool

  /// The corridor that leads to `reports[number]`. The hand may be `doubt` px from the pointer.
  init(to number: Int, of reports: [Report], doubt: Double) {
    let step = reports[number].step
    let behind = reports[number - 1].step
    let ahead = number + 1 < reports.count ? reports[number + 1].step : .zero
    start = reports[number - 1].knot.position
    end = reports[number].knot.position
    way = step.normalized
    steps = (behind, step, ahead)
    self.doubt = doubt
    func isBlindTurn(_ other: Point) -> Bool {
      step.dot(other) < 0 && min(step.length, other.length) > Self.blindStep
    }
    isBlind = isBlindTurn(behind) || isBlindTurn(ahead)
    // A swing at either end of the stroke would show as a hook, and one at a rest as a spike.
    let isAtEnd = behind == .zero || ahead == .zero
    let longest = isAtEnd ? step.length : max(behind.length, step.length, ahead.length)
    let isAtRest =
      reports[number].followsRest || number + 1 < reports.count && reports[number + 1].followsRest
    leeway = doubt + (isAtRest ? 0 : Self.swing * longest)
    before = behind == .zero ? doubt : leeway
    beyond = ahead == .zero ? doubt : leeway
  }

  func contains(_ point: Point) -> Bool {
    let aside = abs(way.cross(point - start))
    return point.distance(toSegmentFrom: start, to: end) <= leeway
      && (aside <= doubt || aside <= doubt + bow)
      && way.dot(start - point) <= before && way.dot(point - end) <= beyond
  }

  /// In px: how far the step may bow to its side. It is costly, and most ink lies within `doubt`.
  private var bow: Double {
    let (behind, step, ahead) = steps
    func turn(_ other: Point) -> Double { atan2(abs(step.cross(other)), step.dot(other)) }
    let first = turn(behind == .zero ? ahead : behind)
    let second = turn(ahead == .zero ? behind : ahead)
    let share = Self.bow.gentler * min(first, second) + Self.bow.sharper * max(first, second)
    return share * step.length
  }
}
