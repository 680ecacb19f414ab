import Ink

package enum PopupKind {
  /// Closes at a click outside it, or at a command.
  case panel
  /// Dims the window, hides its notices, and takes every key.
  case question
  /// A dialog to work in, such as the signature pad. It is modal, but notices show over it.
  case task
}

/// Something in front of the window: a menu, a panel or a dialog. Calling `close` takes it away.
package protocol Popup: AnyObject {
  var kind: PopupKind { get }
  /// Why it cannot make way for something else just now, if it cannot.
  var objection: Wording? { get }
  func layOut(in layout: Layout)
  func widget(in context: SceneContext, close: @escaping () -> Void) -> Widget
  /// Notices that show over it are stacked from the foot of this.
  func roomForNotices(in layout: Layout) -> Rect
  /// Takes a key that no control has used. A panel gets none.
  func handle(_ shortcut: Shortcut, in scene: Scene, close: @escaping () -> Void)
  /// Escape was pressed.
  func cancel(close: @escaping () -> Void)
}

extension Popup {
  package var kind: PopupKind { .question }
  package var objection: Wording? { nil }
  package func layOut(in layout: Layout) {}
  package func roomForNotices(in layout: Layout) -> Rect { layout.bounds }
  package func handle(_ shortcut: Shortcut, in scene: Scene, close: @escaping () -> Void) {}
  package func cancel(close: @escaping () -> Void) { close() }
}
