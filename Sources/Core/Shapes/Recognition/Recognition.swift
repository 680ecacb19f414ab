import Ink

extension ShapeFigure {
  /// A stroke that stays this close to its start, in screen pixels, is a dot.
  private static let smallestReach: Double = 8
  /// The points that stand for a stroke, however many samples it has.
  private static let pointCount: Int = 192

  /// The shape that a stroke was meant to be, or nil if it is none.
  ///
  /// The tests are ratios and angles, so the stroke's direction, starting point and speed do not
  /// matter, and its size only to a line. Only diamonds and the squaring up know which way is level.
  ///
  /// - Complexity: O(*n*) in the number of positions.
  package init?(recognizing positions: [Point]) {
    guard let start = positions.first else { return nil }
    let reach = positions.reduce(0) { max($0, $1.distance(to: start)) }
    guard reach >= Self.smallestReach, reach.isFinite else { return nil }
    // Steps of a few pixels hide the pixel grid, and keep the small head of a long arrow.
    let step = max(reach / 100, (reach / 40).clamped(to: 1.5...3))
    let points = positions.steadied(step: step).spreadEvenly(Self.pointCount)
    let figure =
      Self.line(along: points) ?? Self.arrow(along: points) ?? Self.arrow(along: points.reversed())
      ?? Self.closed(along: points)
    guard let figure else { return nil }
    self = figure.squaredUp
  }

  /// A polygon may have tails where it closes. A ring that has them is a letter.
  private static func closed(along points: [Point]) -> ShapeFigure? {
    let whole = ClosedStroke(points)?.figure
    guard whole == nil || whole?.kind == .ellipse,
      let lap = points.withoutTails, let trimmed = ClosedStroke(lap)?.figure,
      trimmed.kind != .ellipse
    else { return whole }
    return trimmed
  }
}

extension [Point] {
  /// Without steps shorter than `step`, which would give length to the tremor of a resting hand.
  fileprivate func steadied(step: Double) -> [Point] {
    var kept = [self[0]]
    for point in self where point.distance(to: kept[kept.count - 1]) >= step { kept.append(point) }
    return kept + suffix(1)
  }
}
