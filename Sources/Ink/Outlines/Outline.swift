extension Curve {
  /// The edge of the ink, within `tolerance` pixels, as one contour to fill by the non-zero rule.
  ///
  /// The contour may cross itself, so it is not meant to be stroked or filled by the even-odd rule.
  ///
  ///     for element in curve.outline(tolerance: 0.05) { ... }
  ///
  /// - Complexity: O(*n*) in the number of segments.
  public func outline(tolerance: Double) -> [PathElement] {
    var discs: [Disc] = []
    var thinner = DiscThinner(tolerance: tolerance / 2)
    for disc in flattened(tolerance: tolerance / 4) {
      if let kept = thinner.append(disc) { discs.append(kept) }
    }
    if let last = thinner.finish() { discs.append(last) }
    return Outline(around: discs, tolerance: tolerance / 4).elements
  }
}

/// Walks out along one side of a chain of capsules and back along the other.
///
/// Each side follows the tangents that successive discs share, and turns about each disc from one
/// tangent to the next, backwards on the inside of a bend. That path is the sum of all the capsules'
/// edges less the edges of the discs between them. A point in such a disc is in both its capsules,
/// so the winding number is positive in the union and zero outside it, whatever the chain does.
private struct Outline {
  /// The way from one disc to the next.
  private struct Link {
    let heading: Double
    /// The angle between the heading and the points where the tangents touch: a right angle
    /// between equal discs, and none or a half turn where one disc holds the other.
    let spread: Double
    let isNested: Bool

    init(from start: Disc, to end: Disc) {
      let step = end.center - start.center
      let shrinkage = start.radius - end.radius
      isNested = step.length <= abs(shrinkage)
      heading = atan2(step.y, step.x)
      spread = isNested ? (shrinkage < 0 ? .pi : 0) : acos(shrinkage / step.length)
    }
  }

  private(set) var elements: [PathElement] = []
  private let tolerance: Double

  init(around discs: [Disc], tolerance: Double) {
    self.tolerance = tolerance
    guard let start = discs.first, let end = discs.last else { return }
    let links = zip(discs, discs.dropFirst()).map(Link.init)
    elements.reserveCapacity(2 * discs.count + 6)
    guard let first = links.first, let last = links.last else {
      addArc(on: start, from: 0, by: 2 * .pi)
      elements.append(.close)
      return
    }
    // Both sides must agree on which way a reversal turns.
    let turns = zip(links, links.dropFirst()).map {
      ($1.heading - $0.heading).remainder(dividingBy: 2 * .pi)
    }
    addArc(on: start, from: first.heading + first.spread, by: 2 * (.pi - first.spread))
    for (index, turn) in turns.enumerated() {
      let (before, after) = (links[index], links[index + 1])
      addJoin(
        on: discs[index + 1], from: before.heading - before.spread,
        by: turn + before.spread - after.spread, mayMiter: !before.isNested && !after.isNested)
    }
    addArc(on: end, from: last.heading - last.spread, by: 2 * last.spread)
    for (index, turn) in turns.enumerated().reversed() {
      let (before, after) = (links[index], links[index + 1])
      addJoin(
        on: discs[index + 1], from: after.heading + after.spread,
        by: before.spread - after.spread - turn, mayMiter: !before.isNested && !after.isNested)
    }
    elements.append(.close)
  }

  private mutating func addJoin(on disc: Disc, from angle: Double, by sweep: Double, mayMiter: Bool)
  {
    let reach = abs(sweep) < 0.8 ? disc.radius / cos(sweep / 2) : .infinity
    if mayMiter, reach - disc.radius <= tolerance {
      addLine(to: disc.center + Self.direction(angle + sweep / 2) * reach)
    } else if sweep > 0 {
      addArc(on: disc, from: angle, by: sweep)
    } else {
      // The chord of a backward arc only adds winding inside the disc, which is ink already.
      addLine(to: disc.center + Self.direction(angle) * disc.radius)
      addLine(to: disc.center + Self.direction(angle + sweep) * disc.radius)
    }
  }

  private mutating func addArc(on disc: Disc, from angle: Double, by sweep: Double) {
    var from = Self.direction(angle) * disc.radius
    addLine(to: disc.center + from)
    guard sweep > 0 else { return }
    // A cubic strays from an arc of angle a by about r a⁶ / 55,000.
    let widest = min(pow(55_000 * tolerance / disc.radius, 1.0 / 6), 1.7)
    let count = Int(saturating: (sweep / widest).rounded(.up)).clamped(to: 1...64)
    let handle = 4.0 / 3 * tan(sweep / Double(count) / 4)
    for index in 1...count {
      let to = Self.direction(angle + sweep * Double(index) / Double(count)) * disc.radius
      elements.append(
        .curve(
          control1: disc.center + from + from.perpendicular * handle,
          control2: disc.center + to - to.perpendicular * handle, to: disc.center + to))
      from = to
    }
  }

  private mutating func addLine(to point: Point) {
    elements.append(elements.isEmpty ? .move(to: point) : .line(to: point))
  }

  private static func direction(_ angle: Double) -> Point { Point(x: cos(angle), y: sin(angle)) }
}
