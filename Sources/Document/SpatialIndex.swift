import Ink

/// Finds boxes by place, on a sheet with no edges.
///
/// There is a grid for each power-of-two cell size. A box is filed once, under its top left corner,
/// in the finest grid whose cells are as large as it is.
struct SpatialIndex: Sendable {
  private struct Cell: Hashable {
    let column: Int
    let row: Int

    init(column: Int, row: Int) {
      (self.column, self.row) = (column, row)
    }

    init(at point: Point, size: Double) {
      column = Int(saturating: (point.x / size).rounded(.down))
      row = Int(saturating: (point.y / size).rounded(.down))
    }
  }

  private struct Entry {
    let id: Item.ID
    let bounds: Rect
  }

  private static let smallestCell: Double = 64

  private var grids: [Double: [Cell: [Entry]]] = [:]

  mutating func insert(_ id: Item.ID, bounds: Rect) {
    let size = Self.cellSize(for: bounds)
    grids[size, default: [:]][Cell(at: bounds.origin, size: size), default: []]
      .append(Entry(id: id, bounds: bounds))
  }

  mutating func remove(_ id: Item.ID, bounds: Rect) {
    let size = Self.cellSize(for: bounds)
    let cell = Cell(at: bounds.origin, size: size)
    guard var entries = grids[size]?.removeValue(forKey: cell) else { return }
    if let place = entries.lastIndex(where: { $0.id == id }) {
      entries.swapAt(place, entries.count - 1)
      entries.removeLast()
    }
    if !entries.isEmpty { grids[size]?[cell] = entries }
  }

  func ids(in area: Rect) -> [Item.ID] {
    guard area.minX <= area.maxX, area.minY <= area.maxY else { return [] }
    var found: [Item.ID] = []
    func collect(_ entries: [Entry]) {
      for entry in entries where entry.bounds.intersects(area) { found.append(entry.id) }
    }
    for (size, cells) in grids {
      guard (area.width / size + 2) * (area.height / size + 2) < Double(cells.count) else {
        for entries in cells.values { collect(entries) }
        continue
      }
      let first = Cell(at: area.origin - Point(x: size, y: size), size: size)
      let last = Cell(at: area.farCorner, size: size)
      for row in first.row...last.row {
        for column in first.column...last.column {
          if let entries = cells[Cell(column: column, row: row)] { collect(entries) }
        }
      }
    }
    return found
  }

  private static func cellSize(for bounds: Rect) -> Double {
    let extent = max(bounds.width, bounds.height)
    return extent > smallestCell && extent.isFinite ? extent.binade * 2 : smallestCell
  }
}
