import Ink

/// A stroke round a polygon, judged by its corners and not by how straight its sides are.
///
/// A box with bulging sides lies as close to an ellipse as to a rectangle, but no ellipse has corners.
struct Lap {
  private static let pointCount: Int = 96
  /// The turn at a point is measured to the points this many places before and after it.
  private static let span: Int = 4
  /// The least turn of a corner, in radians. A circle turns by 0.26.
  private static let sharpTurn: Double = 0.9
  /// How far a side may bow, as a share of its length.
  private static let sideBow: Double = 0.17
  /// The widest gap between the ends, as a share of the way round.
  private static let widestGap: Double = 0.12

  /// Evenly round, and across any gap between the ends.
  private let points: [Point]
  /// How many of the points lie in that gap.
  private let gapCount: Int

  /// `stroke` is about as wide as it is tall.
  init?(_ stroke: [Point]) {
    let closed = stroke + stroke.prefix(1)
    let gap = 1 - stroke.pathLength / closed.pathLength
    guard gap <= Self.widestGap else { return nil }
    points = closed.spreadEvenly(Self.pointCount + 1).dropLast()
    gapCount = Int(gap * Double(Self.pointCount))
  }

  /// Nil unless it has so many sides. A quick hand may round one corner of four.
  func corners(_ count: Int) -> [Point]? {
    let strongest = points.strongestCorners(count).compactMap(points.firstIndex)
    guard strongest.count == count else { return nil }
    let places = strongest.sorted().map { rough in
      (rough - Self.span...rough + Self.span).max { turn(at: $0) < turn(at: $1) } ?? rough
    }
    let sides = zip(places, places.dropFirst() + [places[0] + Self.pointCount])
    let isPolygon = sides.allSatisfy { start, end in
      guard end - start > 2 * Self.span else { return false }
      let side = (start...end).map(point)
      return side.bow <= Self.sideBow * point(start).distance(to: point(end))
    }
    let sharp = places.filter { turn(at: $0) >= Self.sharpTurn }
    // The ends of a ring look like corners too.
    let drawn = sharp.count { (Self.span..<Self.pointCount - gapCount - Self.span).contains($0) }
    return isPolygon && min(sharp.count, drawn + 1) >= 3 ? places.map(point) : nil
  }

  private func point(_ index: Int) -> Point { points[(index + points.count) % points.count] }

  private func turn(at index: Int) -> Double {
    let here = point(index)
    return abs((here - point(index - Self.span)).angle(to: point(index + Self.span) - here))
  }
}

extension [Point] {
  /// The most of a stroke that may lie beyond where it closes: at one end, and at both. The tails
  /// of a 4 are longer.
  private static let tailShares: (one: Double, both: Double) = (0.14, 0.2)

  /// Evenly spread points without the ends that run on past where they meet. Nil if those are long,
  /// or never meet.
  var withoutTails: [Point]? {
    let reach = count / 4
    var closest = (head: 0, tail: 0, gap: Double.infinity)
    let spacing = pathLength / Double(count)
    for head in 0..<reach {
      for tail in 0..<reach {
        // Where the ends run side by side, the least is cut.
        let gap =
          self[head].distance(to: self[count - 1 - tail]) + 0.2 * spacing * Double(head + tail)
        if gap < closest.gap { closest = (head, tail, gap) }
      }
    }
    let lap = self[closest.head..<count - closest.tail]
    guard self[closest.head].distance(to: self[lap.endIndex - 1]) <= lap.pathLength / 12,
      Double(Swift.max(closest.head, closest.tail)) <= Self.tailShares.one * Double(count),
      Double(closest.head + closest.tail) <= Self.tailShares.both * Double(count)
    else { return nil }
    return Array(lap)
  }
}
