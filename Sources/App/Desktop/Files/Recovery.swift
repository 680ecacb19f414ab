import Editor
import Formats
import POSIXKit

/// Offers what earlier windows left behind, without getting in the pen's way.
struct Recovery {
  private let workspace: Workspace
  private let opener: Opener

  init(in workspace: Workspace, opener: Opener) {
    self.workspace = workspace
    self.opener = opener
  }

  func offerLeftovers() {
    workspace.jobs.start { _ in
      var problems: [String] = []
      let leftovers = UnsavedWork.all { problems.append($0.description) }
      return (leftovers, problems, CrashNote.takeUnseen())
    } then: { leftovers, problems, crashNote in
      workspace.notices.warn(problems)
      if let crashNote {
        let text = tr(
          "Nibline crashed last time. A note to attach to a bug report is in \(crashNote)")
        workspace.notices.post(Notice(text, .offer))
      }
      offer(leftovers[...])
    }
  }

  /// One at a time, newest first. Dismissing the offer keeps the work for another day.
  func offer(_ leftovers: ArraySlice<UnsavedWork>) {
    guard let work = leftovers.first else { return }
    // The offer stays until it has been acted on, since a question on the way may be cancelled.
    var notice: Serial?
    func moveOn() {
      workspace.notices.withdraw(notice)
      offer(leftovers.dropFirst())
    }
    let text =
      work.originalPath.map {
        tr("Unsaved work on “\($0.fileName.legible)” from \(work.time) is safe.")
      }
      ?? tr("Unsaved work from \(work.time) is safe.")
    let answers = [
      Answer(tr("Recover"), .primary) { recover(work, then: moveOn) },
      Answer(tr("Discard")) { discard(work, then: moveOn) },
    ]
    notice = workspace.notices.post(Notice(text, .offer, answers: answers))
  }

  private func discard(_ work: UnsavedWork, then finish: @escaping () -> Void) {
    let confirm = Answer(tr("Discard"), .destructive) {
      workspace.jobs.start(in: Job.Lane(), { _ in work.discard() }, then: finish)
    }
    workspace.popups.present(
      Dialog(
        tr("Discard the unsaved work?"), message: tr("It cannot be brought back."),
        answers: [confirm]))
  }

  private func recover(_ work: UnsavedWork, then finish: @escaping () -> Void) {
    opener.read(
      tr("Recovering…"),
      { [corrections = opener.corrections] in
        try Opened(recovering: work, password: $0, corrections: corrections, progress: $1)
      }, then: finish)
  }
}
