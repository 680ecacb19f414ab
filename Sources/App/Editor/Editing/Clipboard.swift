import Document

/// What a paste on the sheet brings.
package enum Pasted: Sendable {
  /// From a Nibline window.
  case items([Item])
  case pictures([Picture])
}

/// The desktop's clipboard. A paste that finds nothing never calls back.
package protocol Clipboard: AnyObject {
  /// `background` lies behind the pictures that it is offered as. Nil leaves them transparent.
  func copy(_ snapshot: Snapshot, background: Color?)
  func copy(_ handout: Handout)
  func copy(text: String)
  func paste(then use: @escaping (Pasted) -> Void)
  func pasteText(then use: @escaping (String) -> Void)
}
