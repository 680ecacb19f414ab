import Ink

/// Text being edited, as a value to draw. Rectangles are measured from its top left corner.
package struct ShownText: Hashable {
  package let text: String
  /// It has no width.
  package let caret: Rect
  package let selection: [Rect]
}
