import Ink

extension Item {
  /// The share of a shape's tolerance that is left for a grid to round its points to.
  package static let roundingShare: Double = 0.2

  /// A tenth of a pixel, both of the sheet and of the screen that the item was drawn on.
  package var shapeTolerance: Double {
    guard case .pieces(let pieces) = content else { return 0.1 * min(transform.scale, 1) }
    return pieces.reduce(0.1) { min($0, $1.applying(transform).shapeTolerance) }
  }

  package var shape: (path: [PathElement], color: Color)? { shape(tolerance: shapeTolerance) }

  /// A stroke or lettering as a path on the sheet, to fill by the non-zero rule.
  package func shape(tolerance: Double) -> (path: [PathElement], color: Color)? {
    switch content {
    case .stroke(let stroke):
      // Rounding moves a point by at most half the diagonal of the grid.
      let left = tolerance * (1 - 0.71 * Self.roundingShare)
      let outline = stroke.curve.outline(tolerance: left / transform.scale)
      return (outline.map { $0.applying(transform) }, stroke.pen.color)
    case .lettering(let lettering):
      return (lettering.placedOutline.map { $0.applying(transform) }, lettering.color)
    case .pieces(let pieces):
      let shapes = pieces.compactMap { $0.applying(transform).shape(tolerance: tolerance) }
      return shapes.first.map { (shapes.flatMap(\.path), $0.color) }
    case .picture, .group, .shape: return nil
    }
  }
}
