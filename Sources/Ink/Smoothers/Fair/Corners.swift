extension [Station] {
  /// In stations: the chords between which a turn is measured, and the legs of a corner.
  private static var chord: Int { 6 }
  static var leg: Int { 18 }
  /// In radians: the least turn of a bend and of a corner.
  private static var leastTurn: (bend: Double, corner: Double) { (1.15, 1.3) }
  /// The turn in radians that a pause is worth, each time that it slows the pen by a factor of e.
  private static var pauseWorth: Double { 0.15 }

  /// Finds the bends and corners from station `first` on.
  mutating func markTurns(from first: Int) {
    var sharpest: (index: Int, turn: Double)?
    for index in first..<count {
      self[index].role = .plain
      guard index >= Self.chord, index + Self.chord < count else { continue }
      let turn = turn(at: index, over: Self.chord)
      guard turn > 0.8 else { continue }
      let role = role(at: index, turn: turn)
      guard role != .plain else { continue }
      let rank = turn + 1 * self.turn(at: index, over: 2)
      // One turn shows at several stations in a row. Only the sharpest is its apex.
      if let rival = sharpest, index - rival.index < 3 {
        guard rank > rival.turn else { continue }
        self[rival.index].role = .plain
      } else if self[Swift.max(index - 3 + 1, 0)..<index].contains(where: { $0.role != .plain }) {
        continue
      }
      self[index].role = role
      sharpest = (index, rank)
    }
  }

  /// A corner has straight legs, so it turns as much between them as between shorter chords. A
  /// round letter turns more. Writers also slow down for the corners that they mean.
  private func role(at index: Int, turn: Double) -> Station.Role {
    let wide = self.turn(at: index, over: Self.leg)
    let slowing = pace(at: index, over: 2) / pace(at: index, over: Self.leg)
    let intent = turn + (slowing > 1 ? Self.pauseWorth * log(slowing) : 0)
    let bow = wide > turn ? 1.5 * (wide - turn) : 1.5 * (turn - wide)
    if intent - bow >= Self.leastTurn.corner { return .corner }
    return intent - 0.3 * bow >= Self.leastTurn.bend ? .bend : .plain
  }

  private func turn(at index: Int, over reach: Int) -> Double {
    let before = self[index].apex - self[Swift.max(index - reach, 0)].knot.position
    let after = self[Swift.min(index + reach, count - 1)].knot.position - self[index].apex
    return atan2(abs(before.cross(after)), before.dot(after))
  }

  /// The time from one station to the next around here, which is never quite zero.
  private func pace(at index: Int, over reach: Int) -> Double {
    let first = Swift.max(index - reach, 0)
    let last = Swift.min(index + reach, count - 1)
    return Swift.max((self[last].time - self[first].time) / Double(last - first), 0.1)
  }
}
