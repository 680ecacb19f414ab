import CairoKit
import Document
import Ink

/// The stale parts of a pane, and the work of redrawing them in short steps.
///
/// The pane is cut into tiles. The stale part of one tile is drawn aside, over as many steps as its
/// items need, and goes into the cache only when it is whole.
struct Redrawing {
  /// The most that one step draws, in the units of `Item.drawingCost`: a millisecond or two.
  private static let stepCost: Int = 8000
  /// The cost of finding one batch of items.
  private static let batchCost: Int = 400
  private static let tileSide: Double = 256

  private struct Piece {
    let tile: Int
    let area: Rect
    /// Nil once it has given all that it has.
    var search: ItemBatches?
    /// Items that have come since the search began.
    var added: [Item] = []
    /// What has been found and is not yet drawn.
    var remaining: ArraySlice<Item> = []
    var isBlank = true
    /// A long stroke that has left `remaining`, and is not yet drawn to its end.
    var unfinished: GradualStroke?

    var isFinished: Bool { search == nil && remaining.isEmpty && unfinished == nil }

    /// Finds the next items if it has none, and gives the cost.
    mutating func refill() -> Int {
      guard remaining.isEmpty, let search else { return 0 }
      let batch = search.next()
      if batch == nil { self.search = nil }
      remaining = (batch ?? added)[...]
      isBlank = isBlank && remaining.isEmpty
      return batch == nil ? 0 : Redrawing.batchCost
    }
  }

  private var pane: Rect
  /// The stale part of each tile that has one, by the tile's number in reading order.
  private var stale: [Int: Rect] = [:]
  /// The tiles with small changes, which someone is watching and so go first.
  private var urgent: Set<Int> = []
  private var piece: Piece?
  private lazy var scratch: Surface = .sparse(width: Int(Self.tileSide), height: Int(Self.tileSide))

  init(pane: Rect) { self.pane = pane }

  var isFinished: Bool { stale.isEmpty }

  /// The work that a turn does whatever the clock says, so that a small change shows at once.
  var leastCost: Int { urgent.isEmpty ? Self.stepCost / 2 : 3 * Self.stepCost }

  mutating func mark(_ pixels: Rect) {
    let area = pixels.intersection(pane)
    let side = Self.tileSide
    guard !area.isEmpty else { return }
    let isSmall = max(area.width, area.height) <= side && area != pane
    let columns = Int((pane.width / side).rounded(.up))
    for row in Int(area.minY / side)..<Int((area.maxY / side).rounded(.up)) {
      for column in Int(area.minX / side)..<Int((area.maxX / side).rounded(.up)) {
        let tile = row * columns + column
        let square = Rect(
          x: Double(column) * side, y: Double(row) * side, width: side, height: side)
        stale[tile, default: .null].formUnion(area.intersection(square))
        if isSmall { urgent.insert(tile) }
        if piece?.tile == tile { piece = nil }
      }
    }
  }

  /// Follows pixels that moved by `step`. All of the new pane outside `kept` is stale.
  mutating func move(by step: Point, keeping kept: Rect, in newPane: Rect) {
    let areas = stale.values.map { $0.offset(by: step) } + newPane.parts(outside: kept)
    pane = newPane
    stale = [:]
    piece = nil
    for area in areas { mark(area) }
    urgent = []
  }

  /// Keeps a new top item from being wiped out by a piece that was begun without it.
  mutating func add(_ item: Item) {
    if piece?.search == nil { piece?.remaining.append(item) } else { piece?.added.append(item) }
  }

  /// Whether some of the stale pixels are a small change, which should show at once.
  var isUrgent: Bool { !urgent.isEmpty }

  /// Does a bounded amount of work, and gives its cost and the pixels of the cache that changed.
  mutating func step(into cache: inout InkCache, items: (_ sheetArea: Rect) -> ItemBatches) -> (
    cost: Int, changed: Rect
  ) {
    if let tile = piece?.tile, !urgent.isEmpty, !urgent.contains(tile) { piece = nil }
    guard var current = piece.take() ?? nextPiece(transform: cache.transform, items: items) else {
      return (0, .null)
    }
    let area = current.area
    var cost = current.refill()
    cost += draw(&current, through: cache.transform)
    cost += current.refill()
    guard current.isFinished else {
      piece = current
      return (cost, .null)
    }
    stale[current.tile] = nil
    urgent.remove(current.tile)
    if current.isBlank, cache.isBlank(area) { return (cost + 1, .null) }
    return (cost + Int(area.width * area.height) / 256, cache.replace(area, with: scratch))
  }

  /// Draws the next few items of a piece, or the next part of a long stroke, and gives the cost.
  private mutating func draw(_ piece: inout Piece, through view: Transform) -> Int {
    let toScratch = view.then(Transform(offset: -piece.area.origin))
    let clip = piece.area.offset(by: -piece.area.origin)
    while let item = piece.remaining.first, item.isLargeGroup,
      case .group(let members) = item.content
    {
      let near = view.sheetArea(touching: piece.area)
      let placed = members.lazy.map { $0.applying(item.transform) }
      piece.remaining =
        ArraySlice(placed.filter { $0.bounds.intersects(near) }) + piece.remaining.dropFirst()
    }
    if piece.unfinished == nil, let item = piece.remaining.first, let stroke = item.stroke,
      stroke.isLong
    {
      piece.remaining.removeFirst()
      piece.unfinished = GradualStroke(
        stroke, transform: item.transform.then(toScratch), clip: clip)
    }
    if let stroke = piece.unfinished {
      let cost = stroke.draw(Self.stepCost, on: scratch)
      if stroke.isFinished { piece.unfinished = nil }
      return cost
    }
    var cost = 0
    let area = piece.area
    let next = piece.remaining.prefix { item in
      guard cost < Self.stepCost, item.stroke?.isLong != true, !item.isLargeGroup else {
        return false
      }
      cost += item.drawingCost(in: view.apply(item.bounds).intersection(area))
      return true
    }
    scratch.draw(Array(next), transform: toScratch, clip: clip)
    piece.remaining.removeFirst(next.count)
    return cost
  }

  /// Small changes come first, and then the tiles from the middle of the pane outwards.
  private mutating func nextPiece(transform: Transform, items: (Rect) -> ItemBatches) -> Piece? {
    func rank(_ tile: Int) -> (Double, Int) {
      (stale[tile]?.center.distance(to: pane.center) ?? 0, tile)
    }
    guard let tile = urgent.min() ?? stale.keys.min(by: { rank($0) < rank($1) }),
      let area = stale[tile]
    else { return nil }
    scratch.erase(area.offset(by: -area.origin))
    return Piece(tile: tile, area: area, search: items(transform.sheetArea(touching: area)))
  }
}

extension Item {
  /// Whether its members should be drawn as items of their own, over several steps.
  fileprivate var isLargeGroup: Bool {
    if case .group(let members) = shared.content { !members.areQuickToDraw } else { false }
  }
}
