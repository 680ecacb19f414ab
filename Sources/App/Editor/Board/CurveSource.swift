import Document
import Ink

/// How a pane makes curves of its own from the strokes' samples, in place of the stored ones.
package protocol CurveSource: Sendable {
  /// Nil if the curves come from another program. The pane shows straight lines until they have.
  var smoothing: Smoothing? { get }
  /// Only one sample in this many is smoothed.
  var thinning: Int { get }
  /// Whether the ink that follows the pen is the pane's curve at lift.
  var keepsLiveInk: Bool { get }

  /// Whether the pane shows `item` otherwise than it is stored.
  func changes(_ item: Item) -> Bool
  /// The item with the pane's curve, or with what can be made of that without waiting.
  func sketch(of item: Item) -> Item
  func isSame(as other: any CurveSource) -> Bool
}

extension CurveSource {
  package var isExternal: Bool { smoothing == nil }
}

/// Marks that lie over the ink of every pane. It never changes: another takes its place.
package protocol PaneOverlay: AnyObject {
  /// The part of a pane that marks on the newest samples of the live stroke may touch.
  func liveArea(in board: BoardFrame) -> Rect
  /// What is drawn over `area` of one pane, in the pane's pixels.
  func marks(in area: Rect, ofPane index: Int, in board: BoardFrame) -> [Mark]
}
