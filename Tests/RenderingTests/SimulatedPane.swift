import CairoKit
import Document
import Ink
import Rendering

/// An engine and a screen that is repainted only where the engine reports damage.
struct SimulatedPane {
  var drawing: Drawing
  let engine: DrawingEngine
  private var screen: Surface

  init(width: Int = 64, height: Int = 64, items: [Item] = []) {
    (drawing, engine) = (Drawing(items: items), DrawingEngine(width: width, height: height))
    screen = .sparse(width: width, height: height)
    engine.invalidateAll()
    settle()
  }

  var picture: Picture { screen.picture }

  /// What a fresh start would show, with `live` on top.
  func redrawn(live: [Item] = []) -> Picture {
    Picture(
      of: drawing.items + live, transform: engine.transform, width: screen.width,
      height: screen.height)
  }

  @discardableResult func paint() -> Rect {
    let damage = engine.takeDamage()
    screen.erase(damage)
    engine.composite(onto: screen, origin: .zero, clip: damage)
    return damage
  }

  /// Gives the areas of the sheet that the engine asked for.
  @discardableResult func refresh() -> [Rect] {
    var areas: [Rect] = []
    engine.refresh(budget: .zero) {
      areas.append($0)
      return drawing.batches(in: $0)
    }
    paint()
    return areas
  }

  func settle() {
    repeat { refresh() } while engine.isStale
  }

  mutating func resize(width: Int, height: Int) {
    let old = screen
    screen = .sparse(width: width, height: height)
    screen.copy(old, at: .zero, into: old.bounds)
    engine.resize(width: width, height: height)
  }

  mutating func store(_ item: Item) -> Item {
    let item = drawing.identified(item)
    drawing.apply(Edit(added: [item]))
    return item
  }

  mutating func remove(_ item: Item) {
    drawing.apply(Edit(removed: [item]))
    engine.invalidate(item.bounds)
  }
}
