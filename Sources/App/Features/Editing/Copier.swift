import Document
import Editor

/// Copies the selection or else everything, on paper or not as the user last chose.
struct Copier {
  let board: Board
  let files: any FileActions
  let clipboard: any Clipboard
  let notices: Notices
  let isOnPaper: Preference<Bool>

  var canCopy: Bool { board.hasInk || files.document != nil }

  func copy() { copy(board.selection.isEmpty ? .everything : .selection) }

  private func copy(_ extent: Snapshot.Extent) {
    let snapshot = Snapshot(extent, of: board, over: files.document)
    files.confirm(snapshot.objectionsToPicture, goingOn: tr("Copy anyway")) { offer(snapshot) }
  }

  /// The notice offers the other ways. Whether there is paper is then remembered.
  private func offer(_ snapshot: Snapshot) {
    let hasPaper = isOnPaper.value
    clipboard.copy(snapshot, background: hasPaper ? .white : nil)
    let other = Answer(hasPaper ? tr("Copy without paper") : tr("Copy on paper")) {
      isOnPaper.value = !hasPaper
      offer(snapshot)
    }
    let isPart = board.selectedItems.count < board.drawing.count || files.document != nil
    let notice =
      if snapshot.extent == .selection, isPart {
        Notice(
          tr("Copied the selection"),
          answers: [Answer(tr("Copy everything")) { copy(.everything) }, other])
      } else if snapshot.hasDocument {
        Notice(
          snapshot.hasPages ? tr("Copied page \(snapshot.page + 1)") : tr("Copied"),
          answers: board.hasInk ? [Answer(tr("Copy only the ink")) { copy(.ink) }] : [])
      } else {
        Notice(hasPaper ? tr("Copied on paper") : tr("Copied"), answers: [other])
      }
    notices.post(notice)
  }
}
