import CRasterizer
import Ink

/// Coverage for a rectangle of pixels from the origin, kept only for the blocks that have some.
///
/// Blocks are stored in the order in which they are first touched. So every stroke reuses the same
/// few cache lines, and painting or clearing costs what the ink covers, not what its box does.
struct BlockGrid {
  struct Place {
    var column: UInt16
    var row: UInt16
  }

  /// Marks the slot of a block that is all ink, to which nothing can be added.
  private static var solid: UInt32 { 1 << 31 }
  /// A capsule whose box has more blocks than this is worth following row by row.
  private static var fewBlocks: Int { 20 }

  let kernel: RasterKernel
  let columns: Int
  let rows: Int
  let area: Rect
  /// Blocks are numbered from 1. Block 0 stays empty, and stands for all that are not stored.
  private(set) var count: Int = 0
  private(set) var work = RasterWork()
  let blocks: UnsafeMutablePointer<Block>
  let places: UnsafeMutablePointer<Place>
  private let slots: UnsafeMutablePointer<UInt32>
  private var batch: CapsuleBatch

  /// Lays the grid out in the memory that `allocate` gives, which must be zeroed.
  init(
    width: Int, height: Int, kernel: RasterKernel,
    allocate: (_ byteCount: Int) -> UnsafeMutableRawPointer
  ) {
    self.kernel = kernel
    columns = (width + 3) / Block.side
    rows = (height + 3) / Block.side
    area = Rect(width: Double(columns * Block.side), height: Double(rows * Block.side))
    let capacity = columns * rows + 2
    let blockBytes = MemoryLayout<Block>.stride
    let placeBytes = MemoryLayout<Place>.stride
    let gridBytes = capacity * (blockBytes + placeBytes + MemoryLayout<UInt32>.stride)
    let start = allocate(CapsuleBatch.byteCount + gridBytes)
    let memory = start + CapsuleBatch.byteCount
    batch = CapsuleBatch(in: start)
    blocks = memory.bindMemory(to: Block.self, capacity: capacity)
    places = (memory + capacity * blockBytes).bindMemory(to: Place.self, capacity: capacity)
    slots = (memory + capacity * (blockBytes + placeBytes))
      .bindMemory(to: UInt32.self, capacity: capacity)
  }

  /// The same memory, as C sees it.
  var wide: avx2_grid {
    avx2_grid(
      blocks: UnsafeMutablePointer(OpaquePointer(blocks)),
      places: UnsafeMutablePointer(OpaquePointer(places)), slots: slots,
      columns: Int32(truncatingIfNeeded: columns), rows: Int32(truncatingIfNeeded: rows))
  }

  @inline(__always) func number(column: Int, row: Int) -> Int {
    Int(slots[row &* columns &+ column] & ~Self.solid)
  }

  mutating func clear() {
    for number in 1..<count + 1 {
      slots[Int(places[number].row) &* columns &+ Int(places[number].column)] = 0
      blocks[number] = Block(repeating: 0)
    }
    count = 0
  }

  /// It may not show before ``flush()``.
  @inline(__always) mutating func addCapsule(from start: Disc, to end: Disc) {
    let reach = max(start.radius, end.radius) + 0.5
    let box = Rect(start.center, end.center).expanded(by: reach)
    guard box.intersects(area) else { return }
    work.capsules &+= 1
    guard box.width * box.height < Double(Self.fewBlocks * 16) else {
      return addLargeCapsule(from: start, to: end, reach: reach)
    }
    guard kernel == .avx2 else { return addSmallCapsule(from: start, to: end, box: box) }
    batch.append(from: start, to: end)
    if batch.isFull { flush() }
  }

  @inline(never) mutating func flush() {
    guard !batch.isEmpty else { return }
    let counts = batch.drain(into: wide, blocks: count)
    count = counts.blocks
    work.pixels &+= 16 &* counts.visits
  }

  /// Spreads `ink` square pixels evenly over `box`.
  mutating func addSpeck(ink: Double, over box: Rect) {
    guard box.intersects(area) else { return }
    let density = Float(ink / (box.width * box.height))
    for row in Self.span(box.minY - 0.5, box.maxY + 0.5, of: rows) {
      for column in Self.span(box.minX - 0.5, box.maxX + 0.5, of: columns) {
        let left = Lanes.columns + Float(column * Block.side)
        let top = Float(row * Block.side)
        let widths =
          (left + 1).atMost(Lanes(repeating: Float(box.maxX)))
          - left.atLeast(Lanes(repeating: Float(box.minX)))
        let block = Block {
          let height = min(top + $0 + 1, Float(box.maxY)) - max(top + $0, Float(box.minY))
          return widths * (max(height, 0) * density)
        }
        add(block, column: column, row: row)
      }
    }
  }

  @inline(never) private mutating func addSmallCapsule(from start: Disc, to end: Disc, box: Rect) {
    add(
      Capsule(from: start, to: end), across: Self.span(box.minX, box.maxX, of: columns),
      down: Self.span(box.minY, box.maxY, of: rows))
  }

  @inline(never) private mutating func addLargeCapsule(
    from start: Disc, to end: Disc, reach: Double
  ) {
    // Single precision would lose the place of a capsule whose ends are far away.
    guard let (start, end) = Self.part(from: start, to: end, in: area.expanded(by: reach)) else {
      return
    }
    let capsule = Capsule(from: start, to: end)
    let box = Rect(start.center, end.center).expanded(by: reach)
    // From the middle of a block to the middle of its corner pixel, and half a pixel more.
    let margin: Float = 2.63
    for row in Self.span(box.minY, box.maxY, of: rows) {
      let strip = Rect(y: Double(row * Block.side) + 0.5, width: area.width, height: 3)
      guard let (near, far) = Self.part(from: start, to: end, in: strip.expanded(by: reach)) else {
        continue
      }
      let extent = Rect(near.center, far.center).expanded(by: reach)
      for column in Self.span(extent.minX, extent.maxX, of: columns) {
        let slot = slots + (row &* columns &+ column)
        guard slot.pointee & Self.solid == 0 else { continue }
        let depth = capsule.depth(x: Float(column &* 4 &+ 2), y: Float(row &* 4 &+ 2))
        if depth >= margin {
          add(Block(repeating: 1), column: column, row: row)
          slot.pointee |= Self.solid
        } else if depth > -margin {
          add(capsule, across: column..<column + 1, down: row..<row + 1)
        }
      }
    }
  }

  private mutating func add(_ capsule: Capsule, across: Range<Int>, down: Range<Int>) {
    let side = Float(Block.side)
    var first = capsule.position(
      x: Float(across.lowerBound) * side, y: Float(down.lowerBound) * side)
    for row in down {
      var position = first
      for column in across {
        add(capsule.coverage(below: position), column: column, row: row)
        position = capsule.position(position, right: side)
      }
      first = capsule.position(first, down: side)
    }
  }

  /// Whether a block is new cannot be predicted, so this is written to need no branch.
  @inline(__always) private mutating func add(_ block: Block, column: Int, row: Int) {
    let slot = slots + (row &* columns &+ column)
    let isNew = slot.pointee == 0 ? 1 : 0
    places[count &+ 1] = Place(
      column: UInt16(truncatingIfNeeded: column), row: UInt16(truncatingIfNeeded: row))
    count &+= isNew
    slot.pointee |= UInt32(truncatingIfNeeded: count & (0 &- isNew))
    blocks[Int(slot.pointee & ~Self.solid)].formUnion(block)
    work.pixels &+= 16
  }

  /// Which of `count` blocks in a line have the middle of a pixel between two coordinates.
  @inline(__always) private static func span(_ low: Double, _ high: Double, of count: Int)
    -> Range<Int>
  {
    func block(_ position: Double) -> Int {
      let index = position / 4 - 0.5
      let limit = Double(count)
      // Adding 1.5 × 2⁵² leaves the nearest whole number in the low bits, with no check for range.
      let inside = index > 0 ? (index < limit ? index : limit) : 0
      return Int((inside + 0x1.8p52).bitPattern & 0xFFFF)
    }
    let first = block(low + 0.5)
    return first..<max(first, block(high + 3.5))
  }

  /// The part of a capsule whose centre line is in `box` (Liang and Barsky's clipping).
  private static func part(from start: Disc, to end: Disc, in box: Rect) -> (Disc, Disc)? {
    var lower: Double = 0
    var upper: Double = 1
    func keep(_ from: Double, _ to: Double, between low: Double, _ high: Double) {
      guard from != to else {
        upper = from < low || from > high ? -1 : upper
        return
      }
      let first = (low - from) / (to - from)
      let second = (high - from) / (to - from)
      lower = max(lower, min(first, second))
      upper = min(upper, max(first, second))
    }
    func disc(at fraction: Double) -> Disc {
      Disc(
        center: start.center.interpolated(to: end.center, by: fraction),
        radius: start.radius.interpolated(to: end.radius, by: fraction))
    }
    keep(start.center.x, end.center.x, between: box.minX, box.maxX)
    keep(start.center.y, end.center.y, between: box.minY, box.maxY)
    return lower <= upper ? (disc(at: lower), disc(at: upper)) : nil
  }
}
