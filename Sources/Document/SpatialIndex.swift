import Ink

/// Finds items by place, on a sheet with no edges.
///
/// There is a grid for each power-of-two cell size. An item is filed once, under its top left corner,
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

  private static let smallestCell: Double = 64

  /// Each cell lists its items as they came, which is mostly bottom first and so quick to sort.
  private var grids: [Double: [Cell: [Item]]] = [:]

  mutating func insert(_ item: Item) {
    let size = Self.cellSize(for: item.bounds)
    grids[size, default: [:]][Cell(at: item.bounds.origin, size: size), default: []].append(item)
  }

  /// Goes through each cell once, however many of its items are removed.
  mutating func remove(_ items: [Item]) {
    var doomed: [Double: [Cell: [Item.ID]]] = [:]
    for item in items {
      let size = Self.cellSize(for: item.bounds)
      doomed[size, default: [:]][Cell(at: item.bounds.origin, size: size), default: []].append(
        item.id)
    }
    for (size, cells) in doomed {
      for (cell, ids) in cells {
        guard var members = grids[size]?.removeValue(forKey: cell) else { continue }
        let set = ids.count > 8 ? Set(ids) : nil
        members.removeAll { set?.contains($0.id) ?? ids.contains($0.id) }
        if !members.isEmpty { grids[size]?[cell] = members }
      }
    }
  }

  /// In no particular order.
  func items(in area: Rect) -> [Item] {
    guard area.minX <= area.maxX, area.minY <= area.maxY else { return [] }
    var found: [Item] = []
    func collect(_ members: [Item]) {
      if found.isEmpty { found.reserveCapacity(members.count) }
      for item in members where item.bounds.intersects(area) { found.append(item) }
    }
    for (size, cells) in grids {
      guard (area.width / size + 2) * (area.height / size + 2) < Double(cells.count) else {
        for members in cells.values { collect(members) }
        continue
      }
      let first = Cell(at: area.origin - Point(x: size, y: size), size: size)
      let last = Cell(at: area.farCorner, size: size)
      for row in first.row...last.row {
        for column in first.column...last.column {
          if let members = cells[Cell(column: column, row: row)] { collect(members) }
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
