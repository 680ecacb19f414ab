import CairoKit
import Document
import Ink
import Rasterizer

/// The finished ink of a pane, on a transparent surface.
struct InkCache {
  /// From the sheet to the pixels as they are.
  private(set) var transform: Transform = .identity
  private var surface: Surface

  /// Every pixel outside this is transparent.
  private var inked: Rect = .null

  init(width: Int, height: Int) { surface = .sparse(width: width, height: height) }

  var bounds: Rect { surface.bounds }

  /// Gives the pixels that it may have changed.
  mutating func draw(_ item: Item) -> Rect {
    let box = include(item)
    surface.draw([item], transform: transform, clip: box)
    return box
  }

  /// Lays on a stroke whose coverage of the whole pane is known already.
  mutating func merge(_ mask: CoverageMask, color: Color, of item: Item) {
    surface.paint(mask, and: nil, color: color, origin: .zero, clip: include(item))
  }

  /// Replaces `area` with the top left of `piece`, and gives the pixels that changed.
  mutating func replace(_ area: Rect, with piece: Surface) -> Rect {
    let changed = surface.copy(piece, at: area.origin, into: area)
    inked.formUnion(changed)
    return changed
  }

  func isBlank(_ area: Rect) -> Bool { !inked.intersects(area) }

  func composite(onto target: Surface, origin: Point, clip: Rect) {
    target.lay(surface, at: origin, over: clip.intersection(inked.offset(by: origin)))
  }

  mutating func resize(width: Int, height: Int) {
    guard (width, height) != (surface.width, surface.height) else { return }
    let old = surface
    surface = .sparse(width: width, height: height)
    inked = surface.copy(old, at: .zero, into: inked)
  }

  /// Moves the pixels to where `new` puts them. Gives the step if it is one of whole pixels, which
  /// leaves them exact; otherwise they are only a likeness.
  mutating func follow(_ new: Transform) -> Point? {
    let change = transform.inverse.then(new)
    let shift = new.offset - transform.offset
    let isWhole = new.scale == transform.scale && shift.distance(to: shift.rounded) < 1e-4
    transform = new
    if isWhole { scroll(by: shift.rounded) } else { resample(by: change) }
    return isWhole ? shift.rounded : nil
  }

  private mutating func scroll(by step: Point) {
    let moved = inked.offset(by: step).intersection(bounds)
    surface.copy(surface, at: step, into: moved)
    for part in inked.parts(outside: moved) { surface.erase(part) }
    inked = moved
  }

  private mutating func resample(by change: Transform) {
    guard !inked.isEmpty else { return }
    let moved = change.apply(inked).integral.intersection(bounds)
    surface.scale(inked.union(moved), by: change)
    inked = moved
  }

  private mutating func include(_ item: Item) -> Rect {
    let box = transform.pixels(touchedBy: item.bounds).intersection(bounds)
    inked.formUnion(box)
    return box
  }
}

extension Rect {
  /// Up to four rectangles that together are this one without `hole`.
  func parts(outside hole: Rect) -> [Rect] {
    let hole = intersection(hole)
    guard !hole.isEmpty else { return isEmpty ? [] : [self] }
    return [
      Rect(minX: minX, minY: minY, maxX: maxX, maxY: hole.minY),
      Rect(minX: minX, minY: hole.maxY, maxX: maxX, maxY: maxY),
      Rect(minX: minX, minY: hole.minY, maxX: hole.minX, maxY: hole.maxY),
      Rect(minX: hole.maxX, minY: hole.minY, maxX: maxX, maxY: hole.maxY),
    ].filter { !$0.isEmpty }
  }
}
