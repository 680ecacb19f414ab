import Editor
import Features
import Formats
import Signing

/// One room of the main window, with the document that it has open.
final class OpenRoom {
  let workspace: Workspace
  let log: RecoveryLog
  let document: OpenDocument
  let files: FileService
  /// The features of the workspace's kind.
  private(set) var room: Room

  private let services: Services

  init(_ workspace: Workspace, among rooms: Rooms, with outside: Rooms.Outside) {
    self.workspace = workspace
    log = outside.makeLog()
    document = OpenDocument(board: workspace.board, log: log)
    files = FileService(
      document, in: workspace, among: rooms, dialogs: outside.dialogs, printing: outside.printing,
      corrections: outside.corrections)
    let signatures = SignatureService(
      store: outside.signatures, for: document, in: workspace, dialogs: outside.dialogs,
      exporter: files.exporter)
    services = Services(
      rooms: rooms, files: files, clipboard: outside.clipboard, signatures: signatures,
      details: outside.details, pages: { [document] in document.pageRenderer }, today: outside.today
    )
    room = Room.make(for: workspace, services: services)
  }

  /// Whether nothing has been opened or drawn here.
  var isEmpty: Bool { document.path == nil && !document.hasUnsavedWork }

  /// Puts another room's features round the same work.
  func become(_ kind: RoomKind) {
    workspace.kind = kind
    room = Room.make(for: workspace, services: services)
  }
}
