import CairoKit
import Editor
import Ink
import Rendering

/// Paints ink that floats over a pane. A little is drawn directly, and much gets a cache of its
/// own, whose pixels move with it.
struct FloatingPainter {
  let ink: SharedInk
  private let engine: DrawingEngine?
  private var transform: Transform = .identity

  init(_ ink: SharedInk, in pane: PaneFrame) {
    self.ink = ink
    engine =
      !ink.items.areQuickToDraw
      ? DrawingEngine(width: Int(pane.frame.width), height: Int(pane.frame.height)) : nil
    engine?.invalidateAll()
  }

  var isStale: Bool { engine?.isStale == true }

  /// `transform` takes the ink to the pane. Returns whether cached pixels have changed.
  mutating func update(to transform: Transform, in pane: PaneFrame, budget: Duration) -> Bool {
    self.transform = transform
    guard let engine else { return false }
    engine.transform = transform
    engine.refresh(budget: budget) { area in
      ink.items.batches(in: area).mapBatches(pane.ink.shown)
    }
    return !engine.takeDamage().isEmpty
  }

  func paint(in pane: PaneFrame, on surface: Surface, origin: Point, clip: Rect) {
    if let engine { return engine.composite(onto: surface, origin: origin, clip: clip) }
    let toSurface = transform.then(Transform(offset: origin))
    surface.draw(pane.ink.shown(ink.items), transform: toSurface, clip: clip)
  }
}
