import Document
import Ink
import Lab

/// How a pane makes its own curve from a stroke's samples.
struct PaneRecipe: Equatable, Sendable {
  let smoothing: Smoothing
  /// Only one sample in this many is smoothed.
  var thinning: Int = 1

  /// Whether the pane shows `item` otherwise than it is stored.
  func changes(_ item: Item) -> Bool {
    item.stroke.map { thinning > 1 || $0.pen.smoothing != smoothing } ?? false
  }

  func applied(to item: Item) -> Item {
    guard let stroke = item.stroke, changes(item) else { return item }
    var pen = stroke.pen
    pen.smoothing = smoothing
    var derived = item
    derived.content = .stroke(
      Stroke(samples: stroke.samples.thinned(keepingEvery: thinning), pen: pen))
    return derived
  }
}
