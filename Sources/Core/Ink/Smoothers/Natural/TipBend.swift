extension [CurveSpan] {
  /// How many times longer than its move a bend is, so that it does not show as a hook.
  private static var bendLength: Double { 16 }

  /// Moves the end onto `tip` by bending the last spans, none before `first`. Joins stay smooth.
  mutating func bend(from first: Int, onto tip: Point) {
    guard first < count else { return }
    let move = tip - self[count - 1].path.end
    var (start, reach) = (count, 0.0)
    while start > first, reach <= Self.bendLength * move.length {
      start -= 1
      reach += self[start].path.start.distance(to: self[start].path.end)
    }
    // The share of the move grows with the square of the distance along the bend.
    var along: Double = 0
    for index in start..<count where reach > 0 {
      var path = self[index].path
      let lead = path.start.distance(to: path.control1) / reach
      let trail = path.end.distance(to: path.control2) / reach
      let next = along + path.start.distance(to: path.end) / reach
      path.start += move * (along * along)
      path.control1 += move * (along * (along + 2 * lead))
      path.control2 += move * (next * (next - 2 * trail))
      path.end += move * (next * next)
      (self[index].path, along) = (path, next)
    }
    self[count - 1].path.end = tip
  }
}
