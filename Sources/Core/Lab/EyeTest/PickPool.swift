/// Several people's picks, as one order: Bradley and Terry's model, fitted by Zermelo's iteration.
struct PickPool {
  /// The share of resamplings that a clear winner must lead.
  static let sureness: Double = 0.95
  private static let rounds: Int = 400
  private static let iterations: Int = 60
  /// Each candidate has also won and lost this many picks against an average one, so that a few
  /// lucky picks cannot make it infinitely good.
  private static let priorWins: Double = 1

  let count: Int
  let tests: [[Pick]]

  var order: [Int] {
    let merits = merits(by: tests.joined())
    return (0..<count).sorted { (-merits[$0], $0) < (-merits[$1], $1) }
  }

  /// How often each comes first when the tests, and then the picks within each, are drawn again.
  var chancesOfFirst: [Double] {
    var random = SeededGenerator(seed: 1)
    var shares = [Double](repeating: 0, count: count)
    for _ in 0..<Self.rounds {
      let picks = tests.flatMap { _ in
        let test = tests[random.index(below: tests.count)]
        return test.map { _ in test[random.index(below: test.count)] }
      }
      let merits = merits(by: picks)
      let best = merits.max() ?? 0
      let leaders = merits.indices.filter { merits[$0] > best * (1 - 1e-6) }
      for leader in leaders { shares[leader] += 1 / Double(leaders.count) }
    }
    // As if each had led once more, since no number of rounds makes anything certain.
    return shares.map { ($0 + 1 / Double(count)) / Double(Self.rounds + 1) }
  }

  /// The odds of one candidate against another are as their merits. "The same" is half a win each.
  private func merits(by picks: some Sequence<Pick>) -> [Double] {
    var wins = [Double](repeating: Self.priorWins, count: count)
    var meetings = [Double](repeating: 0, count: count * count)
    for pick in picks {
      let share = pick.choice == .same ? 0.5 : pick.choice == .left ? 1 : 0
      wins[pick.pairing.left] += share
      wins[pick.pairing.right] += 1 - share
      meetings[pick.pairing.left * count + pick.pairing.right] += 1
    }
    let met = meetings.indices.filter { meetings[$0] > 0 }
    var merits = [Double](repeating: 1, count: count)
    for _ in 0..<Self.iterations {
      var loads = merits.map { 2 * Self.priorWins / ($0 + 1) }
      for cell in met {
        let load = meetings[cell] / (merits[cell / count] + merits[cell % count])
        loads[cell / count] += load
        loads[cell % count] += load
      }
      merits = zip(wins, loads).map(/)
    }
    return merits
  }
}
