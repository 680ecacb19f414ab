import Formats
import Ink
import Lab
import POSIXKit

/// One ranking from the picks of any number of eye tests.
package struct Poll: Sendable {
  /// In the order of the ranking's indices.
  package let names: [String]
  package let ranking: Ranking
  let tests: [[Pick]]

  /// Picks of strength do not count, and nor does a pick that is given twice.
  package init(of records: [PickRecord]) {
    var seen: Set<PickRecord> = []
    let counted = records.filter { !$0.isOfStrength && seen.insert($0).inserted }
    let names = Set(counted.flatMap { [$0.left, $0.right] }).sorted()
    let places = Dictionary(uniqueKeysWithValues: zip(names, names.indices))
    self.names = names
    tests = Dictionary(grouping: counted, by: \.test).sorted { $0.key < $1.key }.map { test in
      test.value.map { record in
        let pairing = Pairing(left: places[record.left] ?? 0, right: places[record.right] ?? 0)
        return Pick(Choice(rawValue: record.answer) ?? .same, between: pairing)
      }
    }
    ranking = Ranking(of: names.count, by: tests)
  }
}

extension Ranking {
  /// Whether there is a winner, and how sure that is. `names` are those of the candidates.
  package func verdict(names: [String]) -> String {
    let favorites = favorites
    let sure = Self.percent(favorites.reduce(0) { $0 + chances[$1] })
    switch favorites.map({ names[$0] }) {
    case let names where names.count == 1:
      return localized("\(names[0]) is the clear winner (\(sure)% sure).")
    case let names where names.count == 2:
      return localized(
        "There is no clear winner, but it is \(names[0]) or \(names[1]) (\(sure)% sure).")
    case _ where chanceOfNone > 0.45:
      return localized("There is no clear winner: picks at random could give the same.")
    default:
      let chance = Self.percent(chances[likeliest])
      return localized(
        "There is no clear winner. The likeliest is \(names[likeliest]), at only \(chance)%.")
    }
  }

  /// Rounded down, so that what falls short of a threshold is never shown as reaching it.
  package static func percent(_ chance: Double) -> Int { Int(100 * chance) }
}
