import Lab
import POSIXKit
import Testing

/// A simulated judge, who has each candidate's rank and picks wrongly at some rate.
private struct Judge {
  let ranks: [Int]
  let slip: Double
  var random: SeededGenerator

  init(seed: Int, slip: Double, ranks: [Int]? = nil) {
    random = SeededGenerator(seed: UInt64(seed) + 1_000_000)
    self.ranks = ranks ?? Array(0..<6).shuffled(using: &random)
    self.slip = slip
  }

  mutating func sit(_ start: Tournament) -> Tournament {
    var tournament = start
    while let pairing = tournament.pairing {
      let lead = ranks[pairing.right] - ranks[pairing.left]
      let slips = Double.random(in: 0..<1, using: &random) < slip
      tournament.answer(lead == 0 ? .same : (lead > 0) != slips ? .left : .right)
    }
    return tournament
  }
}

private func sittings(slip: Double, ranks: [Int]? = nil, count: Int = 1000) -> [(Judge, Tournament)]
{
  parallelMap(0..<count) { seed in
    var judge = Judge(seed: seed, slip: slip, ranks: ranks)
    let tournament = judge.sit(Tournament(among: 6, seed: UInt64(seed)))
    return (judge, tournament)
  }
}

@Suite struct SimulatedJudges {
  /// The manual's thousand take a minute in a debug build, so only NIBLINE_SWEEP asks for them.
  private let count = environmentValue("NIBLINE_SWEEP") == nil ? 60 : 1000
  /// In percent: a small sample may fall this far short.
  private var slack: Int { count < 1000 ? 10 : 0 }

  @Test func thoseWithATasteGetTheirFavoriteBack() {
    let results = sittings(slip: 0.1, count: count)
    let found = results.count { $1.ranking.winner == $0.ranks.firstIndex(of: 0) }
    let named = results.count { $1.ranking.winner != nil }
    let picks = results.map(\.1.picks.count)
    print("\(found) of \(count) right, \(named - found) wrong, \(picks.reduce(0, +)) picks")
    #expect(100 * found >= (80 - slack) * count && 100 * (named - found) <= (3 + slack) * count)
    #expect(picks.max() == 20 && picks.reduce(0, +) < 15 * count)
    // Nothing but the picks tells the sides apart.
    let choices = results.flatMap(\.1.picks).map(\.choice)
    #expect(abs(Double(choices.count { $0 == .left }) / Double(choices.count) - 0.5) < 0.05)
  }

  @Test func thoseWhoPickAtRandomAreToldOfNoWinner() {
    let results = sittings(slip: 0.5, count: count).map(\.1.ranking)
    let none = results.count { $0.winner == nil }
    print("\(none) of \(count) have no winner")
    #expect(100 * none >= (90 - slack) * count)
  }

  @Test func twoThatLookTheSameShareTheLead() {
    for (_, tournament) in sittings(slip: 0, ranks: [2, 0, 3, 0, 4, 5], count: 5) {
      #expect(tournament.ranking.winner == nil && tournament.ranking.favorites.sorted() == [1, 3])
    }
  }

  @Test func seeingNoDifferenceEndsItEarlyWithNoFavorite() {
    let (_, tournament) = sittings(slip: 0, ranks: [0, 0, 0, 0, 0, 0], count: 1)[0]
    #expect(
      tournament.ranking.favorites.isEmpty && Set(tournament.picks.map(\.pairing)).count >= 15)
  }

  @Test(arguments: 0..<7)
  func aFewPicksFindTheIdealStrength(ideal: Int) {
    var judge = Judge(seed: ideal, slip: 0, ranks: (0..<7).map { abs($0 - ideal) })
    let tournament = judge.sit(Tournament(alongSteps: 7, from: 2, seed: 1))
    #expect(tournament.ranking.likeliest == ideal && tournament.picks.count <= 6)
  }

  @Test func aStrengthStaysIfAllLookTheSame() {
    var judge = Judge(seed: 1, slip: 0, ranks: Array(repeating: 0, count: 7))
    #expect(judge.sit(Tournament(alongSteps: 7, from: 2, seed: 1)).ranking.likeliest == 2)
  }

  @Test func poolingFindsASharedTasteAndInventsNone() {
    let agreed = sittings(slip: 0.1, ranks: [3, 1, 0, 2, 5, 4], count: 8).map(\.1.picks)
    #expect(Ranking(of: 6, by: agreed).winner == 2)
    let divided = sittings(slip: 0.1, count: 24).map(\.1.picks)
    for start in [0, 8, 16] {
      #expect(Ranking(of: 6, by: Array(divided[start..<start + 8])).winner == nil)
    }
  }

  @Test func oneTestIsRankedAsItsTournamentWas() {
    let (_, tournament) = sittings(slip: 0.1, count: 1)[0]
    #expect(Ranking(of: 6, by: [tournament.picks]).chances == tournament.ranking.chances)
  }
}
