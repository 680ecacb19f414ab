import Ink
import Shapes

/// Text, kept with its glyph outlines so that it looks the same without the font.
package struct Lettering: Equatable, Sendable {
  /// Line feeds part its lines.
  package let text: String
  package var color: Color
  /// Filled by the non-zero rule.
  package let outline: [PathElement]
  /// The width at which lines wrap, in the outline's units. Nil if they never do.
  package let wrapWidth: Double?
  /// From the outline's units to the content's, once it has been turned or stretched.
  package var frame: Affine = .identity

  package init(text: String, color: Color, outline: [PathElement], wrapWidth: Double? = nil) {
    self.text = text
    self.color = color
    self.outline = outline
    self.wrapWidth = wrapWidth
  }

  /// The outline in the content's units.
  package var placedOutline: [PathElement] {
    frame == .identity ? outline : outline.map { $0.applying(frame) }
  }
}

extension Item {
  /// The size of stored outlines: large enough to escape hinting and fixed-point rounding.
  package static let letteringSize: Double = 128
}
