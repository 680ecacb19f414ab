import Document
import Ink

/// The commands for signing, and the stamps that they hang on the pointer.
final class SigningFeature: Feature {
  enum Name: String, CommandName {
    case signatures, openDocument, newSignature, importSignature, date, tick
  }

  private let board: Board
  private let drawer: Drawer
  private let files: any FileActions
  private let today: () -> String
  private let shelf: SignatureShelf
  private let content: SignatureDrawer

  init(_ services: Services, board: Board, drawer: Drawer, notices: Notices) {
    self.board = board
    self.drawer = drawer
    files = services.files
    today = services.today
    shelf = SignatureShelf(store: services.signatures, board: board, notices: notices)
    content = SignatureDrawer(shelf: shelf, board: board)
  }

  var commands: [MenuSection: [Command]] {
    let held = board.activity.stamp?.kind
    return [
      .sign: [
        Command(
          Name.signatures, tr("Signatures"), Shortcut("b"), icon: .signature,
          toolbar: Toolbar.Place(.panels, .essential), isOn: drawer.isShowing(content)
        ) { [self] in if drawer.isShowing(content) { drawer.close(content) } else { openDrawer() }
        },
        Command(Name.openDocument, tr("Open a document to sign…")) { self.files.open(nil) },
        Command(Name.newSignature, tr("New signature…"), .controlShift("n")) {
          self.shelf.ask(.draw)
        },
        Command(Name.importSignature, tr("From a scan…")) { self.shelf.ask(.importFile) },
        Command(Name.date, tr("Date"), Shortcut("d"), isOn: held == .date) { [self] in
          shelf.pickUp(Stamp(date: today(), on: board))
        },
        Command(Name.tick, tr("Tick"), Shortcut("v"), isOn: held == .tick) { [self] in
          shelf.pickUp(Stamp(tickOn: board))
        },
      ]
    ]
  }

  /// Enter places the stamp under the pointer, or else in the middle of the view.
  func handle(_ shortcut: Shortcut) -> Bool {
    guard shortcut.key == .enter, let stamp = board.activity.stamp else { return false }
    stamp.place(at: board.placeForNewInk, on: board)
    return true
  }

  func drawingWasReplaced() {
    if board.isDocument { openDrawer() } else { drawer.close(content) }
  }

  private func openDrawer() {
    drawer.open(content)
    shelf.ask(.list)
  }
}

extension Icon {
  fileprivate static let signature: Icon =
    """
    M3.5 15.5 C8 14 12 7 10.5 4.8 C9 2.8 6.8 8 7.5 14 C7.8 17 9.5 16 11 13.5 C12 11.8 13 11.8 \
    13.2 13.5 C13.4 15.5 14.8 15.3 16 14 C17 13 17.5 15 20.5 14.3 M3.5 20 L20.5 20
    """
}
