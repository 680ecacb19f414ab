import Ink

extension Item {
  /// A stroke or lettering as a path on the sheet, to fill by the non-zero rule.
  ///
  /// It is true to a small part of a pixel, both of the sheet and of the screen it was drawn on.
  package var shape: (path: [PathElement], color: Color)? {
    switch content {
    case .stroke(let stroke):
      let outline = stroke.curve.outline(tolerance: 0.08 / max(transform.scale, 1))
      return (outline.map { $0.applying(transform) }, stroke.pen.color)
    case .lettering(let lettering):
      return (lettering.placedOutline.map { $0.applying(transform) }, lettering.color)
    case .pieces(let pieces):
      let shapes = pieces.compactMap { $0.applying(transform).shape }
      return shapes.first.map { (shapes.flatMap(\.path), $0.color) }
    case .picture, .group, .shape: return nil
    }
  }
}
