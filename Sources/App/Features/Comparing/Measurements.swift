import Comparing
import Document
import Editor
import Lab

/// The figures of the panes, measured away from the event loop while they are shown.
///
/// The built-in smoothers share one job, so as not to disturb each other's times. Each external
/// one has its own, as it may hang.
final class Measurements {
  /// All that decides the strokes that are measured.
  private struct Subject: Equatable {
    let revision: History.Revision
    let feed: Feed
  }

  /// The panes that have been measured. After a change it stays until there is a newer one.
  private(set) var scoreboard: Scoreboard?

  private let comparison: Comparison
  private let board: Board
  private let testShapes: TestShapes
  private let jobs: Jobs
  private var subject: Subject?
  private var edition: Int = 0
  private var study: Study?
  private var entries: [Contender: Scoreboard.Entry] = [:]
  private var running: [(job: Job, contenders: [Contender])] = []

  init(_ comparison: Comparison, board: Board, testShapes: TestShapes, jobs: Jobs) {
    self.comparison = comparison
    self.board = board
    self.testShapes = testShapes
    self.jobs = jobs
  }

  /// The panes as they are now, with whatever is known of them.
  var current: Measurement {
    Measurement(
      drawing: board.drawing, trial: testShapes.newestTrial, feed: comparison.feed,
      contenders: comparison.contenders,
      known: subject == presentSubject && edition == comparison.edition ? entries : [:])
  }

  func forget() {
    subject = nil
    scoreboard = nil
  }

  /// Measures what is out of date, and cancels what is no longer wanted.
  func follow() {
    guard !board.isDragging else { return }
    let wanted = comparison.showsFigures && board.hasInk ? comparison.contenders : []
    let present = presentSubject
    func isStillGood(_ contender: Contender) -> Bool {
      subject == present && wanted.contains(contender)
        && (contender.smoothing != nil || edition == comparison.edition)
    }
    entries = entries.filter { isStillGood($0.key) }
    running.removeAll { $0.job.isOver }
    for (job, contenders) in running where !contenders.allSatisfy(isStillGood) { job.cancel() }
    subject = present
    edition = comparison.edition

    let busy = running.flatMap(\.contenders)
    let missing = wanted.filter { entries[$0] == nil && !busy.contains($0) }
    if busy.allSatisfy({ $0.smoothing == nil }) { measure(missing.filter { $0.smoothing != nil }) }
    for external in Set(missing) where external.smoothing == nil { measure([external]) }

    if wanted.isEmpty {
      scoreboard = nil
    } else if let study, wanted.allSatisfy({ $0.smoothing == nil || entries[$0] != nil }) {
      scoreboard = Scoreboard(study: study, entries: wanted.compactMap { entries[$0] })
    }
  }

  private var presentSubject: Subject {
    Subject(revision: board.history.revision, feed: comparison.feed)
  }

  private func measure(_ contenders: [Contender]) {
    guard !contenders.isEmpty else { return }
    var measurement = current
    measurement.contenders = contenders
    let job = jobs.start(isBackground: true) { [measurement] progress in
      try measurement.scoreboard(progress: progress)
    } then: { [self] result in
      study = result.study
      for entry in result.entries { entries[entry.contender] = entry }
    }
    running.append((job, contenders))
  }
}
