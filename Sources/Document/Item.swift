import Ink

/// One thing on the sheet.
package struct Item: Equatable, Sendable {
  package typealias ID = Int

  package indirect enum Content: Equatable, Sendable {
    case stroke(Stroke)
    case lettering(Lettering)
    case picture(Picture)
    /// Items that move as one, such as a placed signature, bottom first.
    case group([Item])

    fileprivate var bounds: Rect {
      switch self {
      case .stroke(let stroke): stroke.bounds
      case .lettering(let lettering): lettering.outline.hull
      case .picture(let picture): Rect(width: Double(picture.width), height: Double(picture.height))
      case .group(let items): items.bounds
      }
    }
  }

  /// Unique in its drawing, which assigns it; zero until then.
  package var id: ID = 0
  /// Higher levels are painted later, and so are higher ids within a level.
  package var level: Int = 0
  package var content: Content {
    didSet { contentBounds = content.bounds }
  }
  /// From the content's units to the sheet's.
  package var transform: Transform
  /// Kept here so that sifting items by place need not reach into each one.
  private var contentBounds: Rect

  package init(_ content: Content, transform: Transform = .identity) {
    (self.content, self.transform, contentBounds) = (content, transform, content.bounds)
  }

  package var stroke: Stroke? {
    if case .stroke(let stroke) = content { stroke } else { nil }
  }

  /// The box round the ink, on the sheet.
  package var bounds: Rect { transform.apply(contentBounds) }

  package func applying(_ next: Transform) -> Item {
    var moved = self
    moved.transform = transform.then(next)
    return moved
  }

  func isBelow(_ other: Item) -> Bool { (level, id) < (other.level, other.id) }

  /// The item with every stroke in it changed, those in groups too.
  package func mapStrokes(_ change: (Stroke) -> Stroke) -> Item {
    var changed = self
    switch content {
    case .stroke(let stroke): changed.content = .stroke(change(stroke))
    case .group(let items): changed.content = .group(items.map { $0.mapStrokes(change) })
    case .lettering, .picture: break
    }
    return changed
  }
}

extension Sequence<Item> {
  package var bounds: Rect { reduce(.null) { $0.union($1.bounds) } }

  /// The same ink with no groups.
  package var ungrouped: [Item] {
    var leaves: [Item] = []
    for item in self {
      if case .group(let members) = item.content {
        leaves += members.ungrouped.map { $0.applying(item.transform) }
      } else {
        leaves.append(item)
      }
    }
    return leaves
  }
}
