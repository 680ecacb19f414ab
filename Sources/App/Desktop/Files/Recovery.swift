import Editor
import Formats
import POSIXKit

/// Offers what earlier windows left behind, without getting in the pen's way.
struct Recovery {
  private let window: WindowState
  private let rooms: Rooms

  init(in window: WindowState, rooms: Rooms) {
    self.window = window
    self.rooms = rooms
  }

  func offerLeftovers() {
    let kept = rooms.keptLogs
    window.jobs.start { _ in
      var problems: [String] = []
      let leftovers = UnsavedWork.all { problems.append($0.description) }
      return (leftovers, problems, CrashNote.takeUnseen())
    } then: { leftovers, problems, crashNote in
      window.notices.warn(problems)
      if let crashNote {
        let text = tr(
          "Nibline crashed last time. A note to attach to a bug report is in \(crashNote)")
        window.notices.post(Notice(text, .offer))
      }
      offer(leftovers.filter { !kept.contains($0.name) }[...])
    }
  }

  /// One at a time, newest first. Dismissing the offer keeps the work for another day.
  func offer(_ leftovers: ArraySlice<UnsavedWork>) {
    guard let work = leftovers.first else { return }
    // The offer stays until it has been acted on, since a question on the way may be cancelled.
    var notice: Serial?
    func moveOn() {
      window.notices.withdraw(notice)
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
    notice = window.notices.post(Notice(text, .offer, answers: answers))
  }

  private func discard(_ work: UnsavedWork, then finish: @escaping () -> Void) {
    let confirm = Answer(tr("Discard"), .destructive) {
      window.jobs.start(in: Job.Lane(), { _ in work.discard() }, then: finish)
    }
    window.popups.present(
      Dialog(
        tr("Discard the unsaved work?"), message: tr("It cannot be brought back."),
        answers: [confirm]))
  }

  private func recover(_ work: UnsavedWork, then finish: @escaping () -> Void) {
    let opener = rooms.current.files.opener
    opener.read(
      tr("Recovering…"),
      { [corrections = opener.corrections] in
        try OpenedFile(recovering: work, password: $0, corrections: corrections, progress: $1)
      }, then: finish)
  }
}
