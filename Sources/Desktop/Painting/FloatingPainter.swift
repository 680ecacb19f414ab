import CairoKit
import Editor
import Ink
import Rendering

/// Paints ink that floats over a pane. A few items are drawn directly, and many get a cache of
/// their own, whose pixels move with them.
@MainActor struct FloatingPainter {
  private static let fewItems: Int = 200

  let ink: Floating
  private let pane: ScribbleView
  private let engine: DrawingEngine?
  private var transform: Transform = .identity

  init(_ ink: Floating, in pane: ScribbleView) {
    (self.ink, self.pane) = (ink, pane)
    engine =
      ink.items.count > Self.fewItems
      ? DrawingEngine(width: Int(pane.frame.width), height: Int(pane.frame.height)) : nil
    engine?.invalidateAll()
  }

  var isStale: Bool { engine?.isStale == true }

  /// Returns whether cached pixels have changed.
  mutating func update(view: Transform, budget: Duration) -> Bool {
    transform = ink.transform.then(view)
    guard let engine else { return false }
    engine.transform = transform
    engine.refresh(budget: budget) { area in
      ink.items.filter { $0.bounds.intersects(area) }.map(pane.shown)
    }
    return !engine.takeDamage().isEmpty
  }

  func paint(on surface: Surface, origin: Point, clip: Rect) {
    if let engine { return engine.composite(onto: surface, origin: origin, clip: clip) }
    surface.draw(
      ink.items.map(pane.shown), transform: transform.then(Transform(offset: origin)), clip: clip)
  }
}
