import Ink

/// A field of a document's form, as a value to draw.
package struct FieldLook: Hashable {
  /// The value, measured from the corner of its page, as are the caret and the selection.
  package let ink: SharedInk
  /// From the page to the window's units of layout.
  package let transform: Transform
  /// Whether it shows that it waits for a click.
  package let isInviting: Bool
  /// Whether it hides what the page has there.
  package let isOpaque: Bool
  package var caret: Rect?
  package var selection: [Rect] = []

  package init(ink: SharedInk, transform: Transform, isInviting: Bool, isOpaque: Bool) {
    self.ink = ink
    self.transform = transform
    self.isInviting = isInviting
    self.isOpaque = isOpaque
  }
}
