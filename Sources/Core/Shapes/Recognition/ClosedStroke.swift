import Ink

/// A stroke that goes round something, stretched until it is as wide as it is tall.
///
/// That makes every ellipse a circle, every rectangle a square and every triangle equilateral, so
/// one set of tolerances serves all proportions. Lengths are in units of that circle's radius.
struct ClosedStroke {
  /// The turns round the centre: a gap may be left, and a hand may go round twice.
  private static let turns: ClosedRange<Double> = 0.83...2.3
  /// The fewest turns round a triangle, whose sides show where they would have met.
  private static let triangleTurns: Double = 0.76
  /// The most that the stroke may stray from an ellipse, as a root mean square.
  private static let ellipseTolerance: Double = 0.115
  /// The tolerance for a polygon, which is less since a hand follows straight sides better.
  private static let polygonTolerance: Double = 0.075
  /// How many times better than an ellipse a polygon of three to six sides must fit, since more
  /// sides always fit better. Pentagons and hexagons are fitted only to be left alone.
  private static let handicaps: [Double] = [1.1, 1.5, 2, 2.3]
  /// The error that even a careful hand leaves, under which differences mean little.
  private static let tremor: Double = 0.01
  /// The share of the stroke at each end that may be a hook.
  private static let hookShare: Double = 0.04
  /// How far a box may lean, and how far its opposite sides may be from parallel, in radians.
  private static let mostLean: Double = 0.52
  private static let mostTaper: Double = 0.75
  /// A rhombus that stands on a corner is a diamond once it leans by this much.
  private static let diamondLean: Double = 0.3
  /// How much of a polygon's outline must be drawn, not counting the hooks.
  private static let drawnShare: Double = 0.68
  /// In a stroke of fewer pixels across, the pixel grid makes corners of its own.
  private static let leastSize: Double = 30
  /// The least width for a length of one.
  private static let thinnest: Double = 0.04

  private static let pointCount: Int = 96

  private let points: [Point]
  private let toStroke: Affine
  private let lap: Lap?
  private let turns: Double

  init?(_ stroke: [Point]) {
    var toStroke = Affine.identity
    var points = stroke
    // The second pass corrects the first, in which long sides had more than their share of points.
    for _ in 0..<2 {
      guard let frame = Self.frame(of: points) else { return nil }
      toStroke = frame.then(toStroke)
      points = stroke.map(toStroke.inverse.apply)
    }
    points = points.spreadEvenly(Self.pointCount)
    let steps = zip(points, points.dropFirst()).map { $0.angle(to: $1) / (2 * .pi) }
    let net = abs(steps.reduce(0, +))
    let backward = (steps.reduce(0) { $0 + abs($1) } - net) / 2
    guard (Self.triangleTurns...Self.turns.upperBound).contains(net), backward < 0.06 else {
      return nil
    }
    turns = net
    lap =
      net < 1.1 && toStroke.down.length + toStroke.across.length > Self.leastSize
      ? Lap(points) : nil
    let hook = Int(Self.hookShare * Double(points.count))
    // Where the ends overlap, one may curl inwards for longer.
    let spare = Int(min(net - 1, 0.2) / net * Double(points.count))
    let head = min(points.prefix { $0.length < 0.75 }.count, spare)
    let tail = min(points.reversed().prefix { $0.length < 0.75 }.count, spare)
    self.points = Array(points.dropFirst(max(head, hook)).dropLast(max(tail, hook)))
    self.toStroke = toStroke
  }

  /// The figure that it was meant to be, if any.
  var figure: ShapeFigure? {
    let fitted = closestFigure
    guard Self.turns.contains(turns) else { return fitted?.kind == .triangle ? fitted : nil }
    guard fitted == nil || fitted?.kind == .ellipse, let lap else { return fitted }
    return (lap.corners(4).flatMap(polygon) ?? lap.corners(3).flatMap(polygon)) ?? fitted
  }

  private var closestFigure: ShapeFigure? {
    let polygons = (3...6).map { PolygonFit(points, sides: $0) }
    let errors = polygons.map { $0.map { points.rootMeanSquare($0.distance) } ?? .infinity }
    let ellipse = EllipseFit(points)
    let ellipseError = ellipse.map { points.rootMeanSquare($0.distance) } ?? .infinity
    let costs = zip(errors, Self.handicaps).map { ($0 + Self.tremor) * $1 }
    let best = costs.indices.min { costs[$0] < costs[$1] } ?? 0
    if let ellipse, ellipseError + Self.tremor < costs[best] {
      guard follows(ellipse.distance, within: Self.ellipseTolerance) else { return nil }
      return ellipse.figure(through: toStroke)
    }
    guard let polygon = polygons[best], follows(polygon.distance, within: Self.polygonTolerance)
    else { return nil }
    // Sides that would meet only far away are those of a U.
    let perimeter = (polygon.corners + polygon.corners.prefix(1)).pathLength
    return points.pathLength >= Self.drawnShare * perimeter ? self.polygon(polygon.corners) : nil
  }

  private func polygon(_ corners: [Point]) -> ShapeFigure? {
    let corners = corners.map(toStroke.apply)
    switch corners.count {
    case 3: return ShapeFigure(.triangle, points: corners)
    case 4: return Self.rectangle(near: corners)
    default: return nil
    }
  }

  private func follows(_ distance: (Point) -> Double, within tolerance: Double) -> Bool {
    points.rootMeanSquare(distance) <= tolerance
      && points.allSatisfy { distance($0) <= 3 * tolerance }
  }

  /// The map from the unit circle to the ellipse that spreads as the stroke does.
  private static func frame(of points: [Point]) -> Affine? {
    let hull = points.convexHull
    guard hull.count >= 3 else { return nil }
    let rim = (hull + hull.prefix(1)).spreadEvenly(64).dropLast()
    let center = rim.mean
    let axes = [rim.mainAxis, rim.mainAxis.perpendicular].map { axis in
      axis * rim.rootMeanSquare { axis.dot($0 - center) } * 2.0.squareRoot()
    }
    guard axes[1].length > thinnest * axes[0].length else { return nil }
    return Affine(across: axes[0], down: axes[1], offset: center)
  }

  private static func rectangle(near corners: [Point]) -> ShapeFigure? {
    let sides = corners.indices.map { corners[($0 + 1) % 4] - corners[$0] }
    let across = (sides[0] - sides[2]) / 4
    let down = (sides[1] - sides[3]) / 4
    let lean = abs(abs(across.angle(to: down)) - .pi / 2)
    let taper = max(abs(sides[0].angle(to: -sides[2])), abs(sides[1].angle(to: -sides[3])))
    func slant(_ step: Point) -> Double { min(abs(step.x), abs(step.y)) / step.length }
    let isOnCorner =
      max(slant(across + down), slant(across - down)) < min(slant(across), slant(down))
    guard lean <= (isOnCorner ? diamondLean : mostLean), taper <= mostTaper else { return nil }
    let handedness: Double = across.cross(down) > 0 ? 1 : -1
    let axis = (across - down.perpendicular * handedness).normalized
    return ShapeFigure(
      .rectangle, center: corners.mean, across: axis * axis.dot(across),
      down: axis.perpendicular * abs(axis.cross(down)))
  }
}
