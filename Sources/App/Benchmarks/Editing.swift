import CairoKit
import Document
import Ink
import Rendering

/// The longest turn of the event loop that each action causes on a page of 100,000 strokes, and how
/// long a view of the whole page takes to sharpen. `pile_ms` is for redrawing them all on one spot.
func editingFigures() -> [Reading] {
  var window = SimulatedWindow(drawing: syntheticPage(strokes: 100_000))
  let page = window.drawing.bounds
  let fitted = Transform(fitting: page, in: screen)
  window.perform([
    { $0.engine.transform = Transform(offset: (screen.center - page.center).rounded) }
  ])

  let undone = window.drawing.items(in: Rect(center: page.center, radius: 300)).suffix(50)
  let undo = window.perform(undone.map { item in { $0.remove([item]) } })
  let erase = window.perform(
    (0..<50).map { step in
      let eraser = Rect(center: page.center + Point(x: 12, y: 5) * Double(step), radius: 8)
      return { $0.remove($0.drawing.items(in: eraser)) }
    })
  let pan = window.perform(
    (0..<50).map { _ in { $0.change(Transform(offset: Point(x: 24, y: -9))) } })
  let zoom = window.perform(
    (0..<32).map { step in
      { $0.change(Transform(scale: step < 20 ? 1 / 1.12 : 1.2, about: screen.center)) }
    })
  let fit = window.perform([{ $0.engine.transform = fitted }])
  let pile = window.drawing.items.map {
    $0.applying(Transform(offset: screen.center - $0.bounds.center))
  }
  window = SimulatedWindow(drawing: Drawing(items: pile))
  let piled = window.perform([{ $0.engine.invalidateAll() }])
  return [
    ("undo_ms", undo.longest), ("erase_ms", erase.longest), ("pan_ms", pan.longest),
    ("zoom_ms", max(zoom.longest, fit.longest)), ("sharpen_all_ms", fit.total),
    ("pile_ms", piled.longest),
  ]
}

/// What the window does in a turn, without the X server.
private struct SimulatedWindow {
  private static let budget: Duration = .milliseconds(4)

  var drawing: Drawing
  let engine = DrawingEngine(width: Int(screen.width), height: Int(screen.height))
  let frame = Surface.sparse(width: Int(screen.width), height: Int(screen.height))

  mutating func remove(_ items: [Item]) {
    drawing.apply(Edit(removed: items))
    engine.invalidate(items.bounds)
  }

  func change(_ view: Transform) { engine.transform = engine.transform.then(view) }

  /// Takes a turn for each action, and then as many as it takes to finish redrawing.
  @discardableResult
  mutating func perform(_ actions: [(inout Self) -> Void]) -> (longest: Double, total: Double) {
    var turns = actions.map { turn($0) }
    while engine.isStale { turns.append(turn { _ in }) }
    return (turns.max() ?? 0, turns.reduce(0, +))
  }

  private mutating func turn(_ action: (inout Self) -> Void) -> Double {
    milliseconds {
      action(&self)
      engine.refresh(budget: Self.budget) { drawing.batches(in: $0) }
      let damage = engine.takeDamage()
      Canvas(frame).fill(damage, with: .white)
      engine.composite(onto: frame, origin: .zero, clip: damage)
    }
  }
}
