extension [Station] {
  /// In stations: the chords between which a turn is measured, and the legs of a corner.
  private static var chord: Int { 6 }
  static var leg: Int { 18 }
  /// In stations: one turn shows at several in a row, and only the sharpest of these is its apex.
  private static var turnLength: Int { 3 }
  /// In radians: the least turn that is looked at, and the least of a bend and of a corner.
  private static var leastTurn: (any: Double, bend: Double, corner: Double) { (0.8, 1.15, 1.3) }
  /// How many times the bow of its legs counts against the turn of a bend and of a corner.
  private static var bowCost: (bend: Double, corner: Double) { (0.45, 1.5) }
  /// The turn in radians that a pause is worth, each time that it slows the pen by a factor of e.
  private static var pauseWorth: Double { 0.15 }

  /// Finds the bends and corners from station `first` on.
  mutating func markTurns(from first: Int) {
    var sharpest: (index: Int, turn: Double)?
    for index in first..<count {
      self[index].role = .plain
      guard index >= Self.chord, index + Self.chord < count else { continue }
      let turn = turn(at: index, over: Self.chord)
      guard turn > Self.leastTurn.any else { continue }
      let role = role(at: index, turn: turn)
      guard role != .plain else { continue }
      let rank = turn + self.turn(at: index, over: 2)
      let recent = index - Self.turnLength + 1..<index
      if let rival = sharpest, index - rival.index < Self.turnLength {
        guard rank > rival.turn else { continue }
        self[rival.index].role = .plain
      } else if self[recent].contains(where: { $0.role != .plain }) {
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
    let bow = abs(wide - turn)
    if intent - Self.bowCost.corner * bow >= Self.leastTurn.corner { return .corner }
    return intent - Self.bowCost.bend * bow >= Self.leastTurn.bend ? .bend : .plain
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
