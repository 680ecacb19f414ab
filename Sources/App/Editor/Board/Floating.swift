import Document
import Ink

/// Items that stay as they are, so that telling two lots apart takes no time.
package final class SharedInk: Hashable, Sendable {
  package let items: [Item]
  package let bounds: Rect

  /// A preview shows only what lies in `bounds`.
  package init(_ items: [Item], bounds: Rect? = nil) {
    self.items = items
    self.bounds = bounds ?? items.bounds
  }

  package static func == (a: SharedInk, b: SharedInk) -> Bool { a === b }
  package func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}

/// Ink above the drawing, while it is dragged, typed or about to be placed.
package struct Floating: Equatable {
  package let ink: SharedInk
  /// How far it has been moved from its own place.
  package var transform: Transform = .identity

  package init(ink: SharedInk, transform: Transform = .identity) {
    self.ink = ink
    self.transform = transform
  }
}
