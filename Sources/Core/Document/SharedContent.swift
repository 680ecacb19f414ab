import Ink

/// Content that never changes, to which any number of items refer.
///
/// Its identity is what lets history, the recovery log and a file hold it only once.
package final class SharedContent: Sendable {
  package let content: Item.Content
  /// In the content's own units.
  package let bounds: Rect

  var scales: ClosedRange<Double> {
    if case .group(let members) = content { members.scales ?? 1...1 } else { 1...1 }
  }

  var isShapeOrGroup: Bool {
    switch content {
    case .shape, .group: true
    default: false
    }
  }

  package init(_ content: Item.Content) {
    self.content = content
    bounds =
      switch content {
      case .stroke(let stroke): stroke.bounds
      case .lettering(let lettering): lettering.placedOutline.hull
      case .picture(let picture): picture.frame.apply(picture.pixelBounds)
      case .group(let members), .pieces(let members): members.bounds
      case .shape(let shape): shape.bounds
      }
  }
}
