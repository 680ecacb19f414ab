import Document
import Ink

extension Selection {
  /// A drag cannot make it smaller or larger than this on screen, in units of layout.
  package static let sizeRange: ClosedRange<Double> = 4...20_000

  /// The box round it in a pane's pixels, after `move` on the sheet.
  package func frame(in viewport: Viewport, after move: Transform = .identity) -> Rect? {
    guard !isEmpty else { return nil }
    let box = move.then(viewport.transform).apply(bounds)
    return box.expanded(by: 6 * viewport.displayScale).integral
  }
}
