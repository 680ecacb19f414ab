/// Drops the points of a polyline that lie close to the line through the rest.
///
/// Distances are to the segment, not the infinite line, so that loops and retraced lines survive.
struct Simplifier: Sendable {
  enum Method {
    /// Splits at the furthest point until all are close (Ramer 1972; Douglas and Peucker 1973).
    case douglasPeucker
    /// Takes the longest close-fitting step within a fixed look-ahead (Lang 1969).
    case lang
  }

  private static let lookAhead: Int = 8

  let method: Method
  let tolerance: Double

  func simplify(_ knots: [Knot]) -> [Knot] {
    guard knots.count > 2 else { return knots }
    var kept = [knots[0]]
    var start = 0
    // The ends still to reach, nearest last: a stack in place of recursion.
    var ends: [Int] = []
    while start < knots.count - 1 {
      let reach = method == .lang ? Self.lookAhead : knots.count
      let end = ends.popLast() ?? min(start + reach, knots.count - 1)
      if let outlier = furthestOutlier(in: knots, from: start, to: end) {
        ends += method == .lang ? [end - 1] : [end, outlier]
      } else {
        kept.append(knots[end])
        start = end
      }
    }
    return kept
  }

  private func furthestOutlier(in knots: [Knot], from start: Int, to end: Int) -> Int? {
    var furthest: (index: Int?, distance: Double) = (nil, tolerance)
    for index in start + 1..<end {
      let distance = knots[index].position.distance(
        toSegmentFrom: knots[start].position, to: knots[end].position)
      if distance > furthest.distance { furthest = (index, distance) }
    }
    return furthest.index
  }
}
