import Document
import Ink

/// Items above the drawing, and how far they have been moved from their own place.
package final class Floating {
  package let items: [Item]
  let bounds: Rect
  package internal(set) var transform: Transform = .identity

  init(_ items: [Item]) {
    (self.items, bounds) = (items, items.bounds)
  }
}

extension Board {
  /// The box round the floating ink, in a pane's pixels.
  package var floatingFrame: Rect {
    floating.map { $0.transform.then(viewport.transform).apply($0.bounds) } ?? .null
  }
}
