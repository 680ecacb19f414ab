import CairoKit
import Document
import Ink
import Rasterizer

/// The stroke in progress: one mask gathers what has settled, and another holds the tail.
struct LiveStroke {
  struct Look: Equatable {
    /// From the stroke to the sheet.
    var transform: Transform = .identity
    var color: Color = .ink
    var tailColor: Color?
  }

  /// Room for the segments of any ordinary stroke. Pages that are not reached take no memory.
  private static let usualLength: Int = 16_384

  private var pane: Rect
  private var view: Transform = .identity
  private var look = Look()
  // These are copies, for redrawing: sharing the caller's arrays would make it copy them to append.
  private var settled: [Segment] = []
  private var tail: [Segment] = []
  private var settledMask: CoverageMask
  private var tailMask: CoverageMask
  private var settledBounds: Rect = .null
  private var tailBounds: Rect = .null

  init(pane: Rect) {
    self.pane = pane
    settledMask = Self.mask(for: pane)
    tailMask = Self.mask(for: pane)
  }

  /// The pixels that the stroke may cover.
  var bounds: Rect { settledBounds.union(tailBounds) }

  var work: RasterWork {
    RasterWork(
      capsules: settledMask.work.capsules + tailMask.work.capsules,
      pixels: settledMask.work.pixels + tailMask.work.pixels)
  }

  /// Gives the pixels that changed.
  mutating func update(settled all: [Segment], tail newTail: [Segment], look newLook: Look) -> Rect
  {
    var changed = tailBounds
    let continues =
      settled.isEmpty || all.count >= settled.count && all[settled.count - 1] == settled.last
    if newLook != look || !continues {
      changed = bounds
      clear()
      look = newLook
    }
    let fresh = all[settled.count...]
    settled.reserveCapacity(Self.usualLength)
    settled.append(contentsOf: fresh)
    tail.removeAll(keepingCapacity: true)
    tail.append(contentsOf: newTail)
    changed.formUnion(settle(fresh))
    drawTail()
    return changed.union(tailBounds)
  }

  /// Gives the pixels that changed.
  mutating func extendTail(by segment: Segment) -> Rect {
    tail.append(segment)
    let box = draw(tail.suffix(1), into: tailMask)
    tailBounds.formUnion(box)
    return box
  }

  /// Adds the rest of `item`, if it continues what settled. Gives the mask of the whole stroke, its
  /// colour, and the pixels that differ from what was shown.
  mutating func complete(as item: Item) -> (mask: CoverageMask, color: Color, changed: Rect)? {
    guard let stroke = item.stroke, stroke.pen.color == look.color,
      item.transform == look.transform, CoverageMask.canAddInPieces(view.apply(item.bounds)),
      stroke.curve.segments.starts(with: settled, by: Self.isSameButForSnapping)
    else { return nil }
    let changed = tailBounds.union(settle(stroke.curve.segments[settled.count...]))
    return (settledMask, look.color, changed)
  }

  mutating func clear() {
    // A huge stroke gives its memory back.
    if settled.count > Self.usualLength {
      settled = []
      settledMask = Self.mask(for: pane)
    }
    settled.removeAll(keepingCapacity: true)
    tail.removeAll(keepingCapacity: true)
    settledMask.clear()
    tailMask.clear()
    settledBounds = .null
    tailBounds = .null
  }

  /// Follows a change in the pane's size, or in `view`, which takes the sheet to the pane.
  mutating func redraw(in newPane: Rect, view newView: Transform) {
    if newPane != pane {
      settledMask = Self.mask(for: newPane)
      tailMask = Self.mask(for: newPane)
    }
    pane = newPane
    view = newView
    settledBounds = .null
    settledMask.clear()
    settle(settled[...])
    drawTail()
  }

  func composite(onto surface: Surface, origin: Point, clip: Rect) {
    let area = clip.intersection(bounds.offset(by: origin))
    guard let tailColor = look.tailColor else {
      return surface.paint(
        settledMask, and: tailMask, color: look.color, origin: origin, clip: area)
    }
    surface.paint(settledMask, and: nil, color: look.color, origin: origin, clip: area)
    surface.paint(tailMask, and: nil, color: tailColor, origin: origin, clip: area)
  }

  @discardableResult private mutating func settle(_ segments: ArraySlice<Segment>) -> Rect {
    let box = draw(segments, into: settledMask)
    settledBounds.formUnion(box)
    return box
  }

  private mutating func drawTail() {
    tailMask.clear()
    tailBounds = draw(tail[...], into: tailMask)
  }

  private func draw(_ segments: ArraySlice<Segment>, into mask: CoverageMask) -> Rect {
    let transform = look.transform.then(view)
    mask.add(segments, transform: transform)
    let hull = segments.reduce(Rect.null) { $0.union($1.hull) }
    return transform.pixels(touchedBy: hull).intersection(pane)
  }

  private static func mask(for pane: Rect) -> CoverageMask {
    CoverageMask(width: Int(pane.width), height: Int(pane.height))
  }

  private static func isSameButForSnapping(_ first: Segment, _ second: Segment) -> Bool {
    let a = first.path
    let b = second.path
    let step = 1 / Stroke.curveSteps
    return max(
      a.start.distance(to: b.start), a.control1.distance(to: b.control1),
      a.control2.distance(to: b.control2), a.end.distance(to: b.end),
      abs(first.startWidth - second.startWidth), abs(first.endWidth - second.endWidth)) <= step
  }
}
