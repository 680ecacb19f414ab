import Ink

/// A text that is being typed, as the input method needs to know it.
package struct TextEntry: Equatable {
  /// Tells one text from the next. A composition ends when it changes.
  package let id: AnyHashable
  /// In the window's pixels. The method shows its composition and candidates below it.
  package let caret: Rect
  /// A password is kept from the desktop's input method, which would show and learn it.
  package let isSecret: Bool

  package init(id: some Hashable, caret: Rect, isSecret: Bool = false) {
    self.id = AnyHashable(id)
    self.caret = caret
    self.isSecret = isSecret
  }
}
