import Ink
import Lab
import POSIXKit

/// The figures of several smoothers on the same strokes.
package struct Scoreboard: Sendable {
  package let study: Study
  package let entries: [Entry]
  package let terms: Terms
  package let verdict: Verdict?

  /// Every entry must have been measured on `study`.
  package init(study: Study, entries: [Entry], terms: Terms = Terms()) {
    self.study = study
    self.entries = entries
    self.terms = terms
    verdict = Verdict(entries, by: study.decidingFigure, terms: terms)
  }

  /// Measures on one thread, so that the smoothers do not disturb each other's times.
  ///
  /// - Parameter known: Entries that have already been measured on this study.
  package init(
    of contenders: [Contender], on study: Study, terms: Terms = Terms(),
    known: [Contender: Entry] = [:], progress: Progress = Progress()
  ) throws(Cancelled) {
    let entries = try contenders.indices.map { index throws(Cancelled) in
      if let entry = known[contenders[index]] { return entry }
      let share = progress.part(index, of: contenders.count)
      return try Entry(contenders[index], on: study, progress: share)
    }
    self.init(study: study, entries: entries, terms: terms)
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
}

extension Study {
  /// The figure that a verdict on it goes by.
  var decidingFigure: Figure { hasTruth ? .trueError : .roughness }
}
