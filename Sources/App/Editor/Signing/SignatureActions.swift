import Document

package struct SavedSignature: Sendable {
  package let name: String
  package let ink: SharedInk

  package init(name: String, items: [Item]) {
    self.name = name
    ink = SharedInk(items)
  }
}

/// What the window asks of the store of signatures.
package enum SignatureRequest {
  case list, draw, type, importFile
  case rename(SavedSignature)
  case export(SavedSignature)
  case remove(SavedSignature)
}

package protocol SignatureActions: AnyObject {
  /// Calls back each time that the store has been listed, with any signature that was just added.
  /// The calls come in the order of the changes.
  func perform(
    _ request: SignatureRequest,
    then listed: @escaping (_ all: [SavedSignature], _ added: SavedSignature?) -> Void)
}
