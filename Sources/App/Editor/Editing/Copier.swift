import Document

/// Copies the selection or else everything, on paper or not as the user last chose.
struct Copier {
  let board: Board
  let files: any FileActions
  let clipboard: any Clipboard
  let notices: Notices
  let isOnPaper: Remembered<Bool>

  var canCopy: Bool { board.hasInk || board.isOnImage }

  func copy() {
    offer(
      Snapshot(of: board, selectionOnly: !board.selection.isEmpty, over: files.document))
  }

  /// The notice offers the other way, which is then remembered.
  private func offer(_ snapshot: Snapshot) {
    let hasPaper = isOnPaper.value
    clipboard.copy(snapshot, background: hasPaper ? .white : nil)
    let other = Answer(hasPaper ? tr("Copy without paper") : tr("Copy on paper")) {
      isOnPaper.value = !hasPaper
      offer(snapshot)
    }
    let text = hasPaper ? tr("Copied on paper") : tr("Copied")
    notices.post(Notice(text, answers: snapshot.hasImage ? [] : [other]))
  }
}
