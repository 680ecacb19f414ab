/// The saved signatures as the window knows them, ready to pick up.
final class SignatureShelf {
  private(set) var signatures: [SavedSignature] = []

  private let store: any SignatureActions
  private let board: Board
  private let notices: Notices

  init(store: any SignatureActions, board: Board, notices: Notices) {
    self.store = store
    self.board = board
    self.notices = notices
  }

  /// On a document, a signature that has just been added is picked up at once.
  func ask(_ request: SignatureRequest) {
    store.perform(request) { [self] all, added in
      signatures = all
      if let added, board.isDocument { board.afterDrag { self.pickUp(added) } }
    }
  }

  func isHeld(_ signature: SavedSignature) -> Bool {
    board.activity.stamp?.kind == .signature(name: signature.name)
  }

  func pickUp(_ signature: SavedSignature) { pickUp(Stamp(signature, on: board)) }

  func pickUp(_ stamp: Stamp) {
    board.select([])
    board.begin(.stamping(stamp))
    notices.post(Notice(tr("Click where it should go.")))
  }
}
