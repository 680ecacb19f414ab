import Document
import Editor

/// What a paste on the sheet brings.
package enum Pasted: Sendable {
  /// From a Nibline window.
  case items([Item])
  case pictures([Picture])
  case text(String)
}

/// The desktop's clipboard. A paste that finds nothing never calls back.
package protocol Clipboard: TextClipboard {
  /// `background` lies behind the pictures that it is offered as. Nil leaves them transparent.
  func copy(_ snapshot: Snapshot, background: Color?)
  func copy(_ result: LabExport)

  func paste(then use: @escaping (Pasted) -> Void)
}
