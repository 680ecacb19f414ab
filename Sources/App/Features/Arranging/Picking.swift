import Document
import Ink

extension [Item] {
  /// What a click means among these, which lie bottom first.
  ///
  /// The empty inside of a shape comes last, so that what it frames can still be picked.
  func picked(at point: Point, reach: Double) -> Item? {
    let click = Sweep(from: point, to: point, radius: reach)
    // A signature is mostly gaps, so anywhere in its box will do.
    return last { $0.stroke == nil && $0.asShape == nil || click.touches($0) }
      ?? last { $0.figure?.contains(point) == true }
  }
}
