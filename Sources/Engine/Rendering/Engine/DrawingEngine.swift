import CairoKit
import Document
import Ink
import Rasterizer

/// The ink of one pane: a cache of what is finished, and the live stroke over it.
///
/// Tell it what changed, call ``refresh(budget:items:)`` each turn while it ``isStale``, and repaint
/// ``takeDamage()`` with paper and then ``composite(onto:origin:clip:)``. The cost of a sample
/// depends neither on the length of its stroke nor on what is on the page.
package final class DrawingEngine {
  /// From the sheet to the pane's pixels. However often it is set, the cache moves once a turn.
  package var transform: Transform = .identity

  private var cache: InkCache
  private var redrawing: Redrawing
  private var live: LiveStroke
  private var damage: Rect = .null
  /// The area of the sheet to redraw once `redrawing` has finished.
  private var postponed: Rect = .null

  package init(width: Int, height: Int) {
    cache = InkCache(width: width, height: height)
    redrawing = Redrawing(pane: cache.bounds)
    live = LiveStroke(pane: cache.bounds)
  }

  /// Whether some pixels are out of date until `refresh` has been called enough.
  package var isStale: Bool {
    transform != cache.transform || !redrawing.isFinished || !postponed.isEmpty
  }

  /// Whether `refresh` has work that should not wait for a later turn.
  package var isUrgent: Bool { redrawing.isUrgent }

  /// A running count, whose growth over a call to `updateLive` is what that call cost.
  package var liveWork: RasterWork { live.work }

  /// Keeps the pixels that are still in the pane, from its top left corner.
  package func resize(width: Int, height: Int) {
    followTransform()
    let old = cache.bounds
    cache.resize(width: width, height: height)
    guard cache.bounds != old else { return }
    redrawing.move(by: .zero, keeping: old, in: cache.bounds)
    live.redraw(in: cache.bounds, view: transform)
    damage = cache.bounds
  }

  /// Puts `item` on top of everything: at once, unless it is so large that it needs `refresh`.
  package func add(_ item: Item) {
    guard [item].areQuickToDraw else { return invalidate(item.bounds) }
    followTransform()
    damage.formUnion(cache.draw(item))
    redrawing.add(item)
  }

  /// Marks ink as changed. Its old pixels stay up until `refresh` has the new ones.
  package func invalidate(_ sheetArea: Rect) {
    followTransform()
    redrawing.mark(transform.pixels(touchedBy: sheetArea))
  }

  /// Redraws ink that only looks a little different. It waits for the redrawing that is under
  /// way, which a stream of such changes would otherwise keep from ever finishing.
  package func refine(_ sheetArea: Rect) { postponed.formUnion(sheetArea) }

  package func invalidateAll() { redrawing.mark(cache.bounds) }

  /// Shows the stroke in progress. Only the segments that are new in `settled` are drawn, and it
  /// starts afresh if `settled` does not continue what it was. `transform` takes it to the sheet.
  package func updateLive(
    settled: [Segment], tail: [Segment], transform: Transform, color: Color, tailColor: Color? = nil
  ) {
    followTransform()
    let look = LiveStroke.Look(transform: transform, color: color, tailColor: tailColor)
    damage.formUnion(live.update(settled: settled, tail: tail, look: look))
  }

  /// Lengthens the live stroke's tail, and draws only the new part.
  package func extendLive(by segment: Segment) {
    followTransform()
    damage.formUnion(live.extendTail(by: segment))
  }

  /// Ends the live stroke, and puts `item` on top of everything in its place.
  package func commitLive(as item: Item) {
    followTransform()
    guard let (mask, color, changed) = live.complete(as: item) else {
      cancelLive()
      return add(item)
    }
    cache.merge(mask, color: color, of: item)
    redrawing.add(item)
    damage.formUnion(changed)
    live.clear()
  }

  package func cancelLive() {
    followTransform()
    damage.formUnion(live.bounds)
    live.clear()
  }

  /// Redraws stale pixels until `budget` is spent, and always enough for a small change.
  /// `items` gives what lies in an area of the sheet, bottom first.
  package func refresh(budget: Duration, items: (_ sheetArea: Rect) -> ItemBatches) {
    let deadline = ContinuousClock.now + min(budget, .seconds(3600))
    // Scaling the old pixels is work enough for a turn, unless it leaves time over.
    var cost = transform.scale == cache.transform.scale ? 0 : redrawing.leastCost
    followTransform()
    if redrawing.isFinished, !postponed.isEmpty {
      invalidate(postponed)
      postponed = .null
    }
    while !redrawing.isFinished, cost < redrawing.leastCost || ContinuousClock.now < deadline {
      let step = redrawing.step(into: &cache, items: items)
      cost += step.cost
      damage.formUnion(step.changed)
    }
  }

  /// The pixels of the pane that have changed since the last call, or `.null`.
  package func takeDamage() -> Rect {
    followTransform()
    defer { damage = .null }
    return damage.intersection(cache.bounds)
  }

  /// Lays the ink over `clip` of `surface`, on which the pane's corner is the whole pixel `origin`.
  package func composite(onto surface: Surface, origin: Point, clip: Rect) {
    followTransform()
    let area = clip.integral.intersection(cache.bounds.offset(by: origin))
    cache.composite(onto: surface, origin: origin, clip: area)
    live.composite(onto: surface, origin: origin, clip: area)
  }

  private func followTransform() {
    guard transform != cache.transform else { return }
    if let step = cache.follow(transform) {
      redrawing.move(by: step, keeping: cache.bounds.offset(by: step), in: cache.bounds)
    } else {
      redrawing.mark(cache.bounds)
    }
    live.redraw(in: cache.bounds, view: transform)
    damage = cache.bounds
  }
}
