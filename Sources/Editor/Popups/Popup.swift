/// Something in front of the window: a menu, a panel or a dialog.
package protocol Popup: AnyObject {
  /// A modal popup dims the window and takes every key. Any other closes at a click outside it.
  var isModal: Bool { get }
  func build(in scene: inout Scene, for editor: Editor)
  /// Returns whether it used the key.
  func handle(_ shortcut: Shortcut, in editor: Editor) -> Bool
  /// Escape was pressed.
  func cancel(in editor: Editor)
}

extension Popup {
  package var isModal: Bool { true }
  package func handle(_ shortcut: Shortcut, in editor: Editor) -> Bool { false }
  package func cancel(in editor: Editor) { editor.close(self) }
}
