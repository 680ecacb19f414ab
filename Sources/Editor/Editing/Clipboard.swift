import Document

/// The desktop's clipboard. A paste that finds nothing never calls back.
package protocol Clipboard: AnyObject {
  func copy(_ snapshot: Snapshot)
  func copy(_ handout: Handout)
  func copy(text: String)
  func pasteInk(then use: @escaping ([Item]) -> Void)
  func pasteText(then use: @escaping (String) -> Void)
}
