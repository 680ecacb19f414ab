import Ink

/// A line of text, kept with its glyph outlines so that it looks the same without the font.
package struct Lettering: Equatable, Sendable {
  package let text: String
  package var color: Color
  /// Filled by the non-zero rule.
  package let outline: [PathElement]

  package init(text: String, color: Color, outline: [PathElement]) {
    (self.text, self.color, self.outline) = (text, color, outline)
  }
}
