import Editor
import Formats
import POSIXKit

extension RecoveryLog: Journal {}

extension Shell {
  /// Starts logging every change to `board`.
  func startLog(of board: Board) -> RecoveryLog {
    let report: @MainActor @Sendable (String) -> Void = { [self] problem in
      startTurn()
      editor.post(Notice(problem, .warning))
    }
    let log = RecoveryLog(onProblem: { [loop] problem in loop.post { report(problem) } })
    board.journal = log
    return log
  }
}

/// Offers what earlier windows left behind, without getting in the pen's way.
@MainActor struct Recovery {
  let editor: Editor
  let tasks: Tasks
  let files: FileKeeper
  let log: RecoveryLog

  func offerLeftovers() {
    tasks.run(nil) {
      var problems: [String] = []
      let leftovers = UnsavedWork.all { problems.append($0.description) }
      return (leftovers, problems, CrashNote.takeUnseen())
    } then: { leftovers, problems, crashNote in
      editor.warn(problems)
      if let crashNote {
        editor.post(
          Notice(
            "Nibline crashed last time. A note to attach to a bug report is in \(crashNote)", .offer
          ))
      }
      offer(leftovers[...])
    }
  }

  /// One at a time, newest first. Dismissing the offer keeps the work for another day.
  private func offer(_ leftovers: ArraySlice<UnsavedWork>) {
    guard let work = leftovers.first else { return }
    let name = work.originalPath.map { "on “\($0.fileName)” " } ?? ""
    // The offer stays until it has been acted on, since a question on the way may be cancelled.
    var notice = 0
    func moveOn() {
      editor.withdraw(notice: notice)
      offer(leftovers.dropFirst())
    }
    let confirm = Key("Discard", .destructive) { _ in
      tasks.run(nil, isWriting: true, work.discard, then: moveOn)
    }
    let keys = [
      Key("Recover", .primary) { _ in recover(work, then: moveOn) },
      Key("Discard") {
        $0.present(
          Dialog(
            "Discard the unsaved work?", message: "It cannot be brought back.", answers: [confirm]))
      },
    ]
    notice = editor.post(
      Notice("Unsaved work \(name)from \(work.time) is safe.", .offer, keys: keys))
  }

  private func recover(_ work: UnsavedWork, then finish: @escaping () -> Void) {
    files.read("Recovering") { password in
      let result = try work.load()
      var opened = Opened(drawing: result.drawing)
      (opened.warnings, opened.path) = (result.warnings, work.originalPath)
      opened.isWhole = result.isWhole
      try opened.findDocument(password: password)
      return opened
    } then: { opened in
      files.install(opened, isSaved: false)
      var loaded = ReadResult(drawing: opened.drawing)
      loaded.isWhole = opened.isWhole
      log.adopt(loaded, from: work)
      finish()
    }
  }
}
