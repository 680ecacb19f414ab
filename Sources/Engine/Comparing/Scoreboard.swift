import Ink
import Lab
import POSIXKit

/// The figures of several smoothers on the same strokes.
package struct Scoreboard: Sendable {
  package let study: Study
  package let entries: [Entry]

  /// Every entry must have been measured on `study`.
  package init(study: Study, entries: [Entry]) {
    self.study = study
    self.entries = entries
  }

  /// Measures on one thread, so that the smoothers do not disturb each other's times.
  ///
  /// - Parameter known: Entries that have already been measured on this study.
  package init(
    of contenders: [Contender], on study: Study, known: [Contender: Entry] = [:],
    progress: Progress = Progress()
  )
    throws(Cancelled)
  {
    let count = Double(contenders.count)
    self.study = study
    entries = try contenders.indices.map { index throws(Cancelled) in
      let share = Double(index) / count...Double(index + 1) / count
      if let entry = known[contenders[index]] { return entry }
      return try Entry(contenders[index], on: study, progress: progress.part(share))
    }
  }

  /// The figures that the study can give.
  package var figures: [Figure] { Figure.allCases.filter { $0 != .trueError || study.hasTruth } }

  /// The entries that lead in `figure`. None does unless another is seen to be worse.
  package func best(in figure: Figure) -> Set<Int> {
    let shown = entries.map { $0.figures[figure].map(figure.number) }
    guard let least = entries.compactMap({ $0.figures[figure] }).min(),
      Set(shown.compactMap { $0 }).count > 1
    else { return [] }
    return Set(entries.indices.filter { shown[$0] == figure.number(for: least) })
  }

  /// The entries from best to worst in `figure`. Those without it come last.
  package func ranking(by figure: Figure) -> [Int] {
    let values = entries.map { $0.figures[figure] ?? .infinity }
    return entries.indices.sorted { (values[$0], $0) < (values[$1], $1) }
  }

  /// Which smoother is closest to the true path, and by how much. Nil if that path is unknown.
  package func verdict(naming name: (Contender) -> String = \.description) -> String? {
    var seen: Set<Contender> = []
    let ranked = ranking(by: .trueError).map { entries[$0] }
      .filter { seen.insert($0.contender).inserted }
      .compactMap { entry in
        entry.figures[.trueError].map { (name: name(entry.contender), error: $0) }
      }
    guard let winner = ranked.first else { return nil }
    let error = Language.number(Figure.trueError.text(for: winner.error))
    guard ranked.count > 1 else {
      return localized("\(winner.name) is \(error) from the true path.")
    }

    // Less than this share is no more than another seed would change.
    let margin = 0.01
    let leaders = ranked.prefix { $0.error - winner.error <= margin * $0.error + 1e-4 }
    let names = leaders.map(\.name)
    let others = names.dropLast().joined(separator: ", ")
    let subject =
      names.count == 1
      ? localized("\(winner.name) wins") : localized("\(others) and \(names[names.count - 1]) tie")
    guard let next = ranked.dropFirst(leaders.count).first else {
      return localized("\(subject), \(error) from the true path.")
    }
    let gain = (100 * (1 - winner.error / next.error)).decimal(places: 0)
    let nextError = Language.number(Figure.trueError.text(for: next.error))
    return localized(
      "\(subject): \(error) from the true path, \(gain)% closer than \(next.name) (\(nextError)).")
  }
}
