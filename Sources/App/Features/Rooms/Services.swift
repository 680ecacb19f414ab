import Signing

/// What the features need of the desktop.
package struct Services {
  let rooms: any RoomActions
  let files: any FileActions
  let clipboard: any Clipboard
  let signatures: any SignatureActions
  let details: DetailStore
  let pages: () -> PageRenderer?
  /// Writes today's date by a `strftime` pattern.
  let today: (_ pattern: String) -> String

  package init(
    rooms: any RoomActions, files: any FileActions, clipboard: any Clipboard,
    signatures: any SignatureActions, details: DetailStore,
    pages: @escaping () -> PageRenderer?, today: @escaping (_ pattern: String) -> String
  ) {
    self.rooms = rooms
    self.files = files
    self.clipboard = clipboard
    self.signatures = signatures
    self.details = details
    self.pages = pages
    self.today = today
  }
}
