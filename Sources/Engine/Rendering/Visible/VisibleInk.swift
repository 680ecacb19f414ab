import CairoKit
import Document
import Ink

/// What can be seen of some items, and nothing more. It is all that the writer of a picture or of
/// a document is given.
///
/// It has nothing off the page, cropped or covered, and its strokes have no samples.
package struct VisibleInk: Sendable {
  /// Bottom first.
  package let items: [Item]
  /// The part of the sheet to show.
  package let bounds: Rect

  package init(_ items: [Item], on page: Rect? = nil) {
    let framed = FramedInk(items, on: page)
    var stripper = SampleStripper()
    self.items = Overlaps(framed.items).visibleItems.map { stripper.strip($0) }
    bounds = framed.bounds
  }
}

/// Takes the samples out of items. Those that share their content go on sharing it.
private struct SampleStripper {
  /// Each keeps its original alive, so that nothing else comes to have its identity.
  private var known: [ObjectIdentifier: (original: SharedContent, plain: SharedContent)] = [:]

  mutating func strip(_ item: Item) -> Item {
    var plain = Item(sharing: strip(item.shared), transform: item.transform, tint: item.tint)
    plain.id = item.id
    return plain
  }

  private mutating func strip(_ shared: SharedContent) -> SharedContent {
    let parts: [Item]
    switch shared.content {
    case .lettering, .picture: return shared
    case .stroke(let stroke): return SharedContent(.stroke(stroke.withoutSamples))
    case .pieces(let pieces): return SharedContent(.pieces(pieces.map { strip($0) }))
    // A shape takes a tint in its own way, and its samples are made up from its figure.
    case .shape(var shape):
      shape.startTime = 0
      return SharedContent(.shape(shape))
    case .group(let members): parts = members
    }
    if let found = known[ObjectIdentifier(shared)] { return found.plain }
    let plain = SharedContent(.group(parts.map { strip($0) }))
    known[ObjectIdentifier(shared)] = (shared, plain)
    return plain
  }
}
