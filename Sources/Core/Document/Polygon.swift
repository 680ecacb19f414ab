import Ink

/// A closed outline, with a grid over it that answers most questions without a look at its edges.
struct Polygon: Sendable {
  enum Side {
    case inside, outside
    /// An edge may pass through.
    case border
  }

  private struct Edge {
    let start: Point
    let end: Point
  }

  /// The number of rows, and of columns.
  private static let size: Int = 128

  let bounds: Rect
  /// For each row, the edges that reach into it.
  private var rows = [[Edge]](repeating: [], count: size)
  /// Row by row.
  private var cells = [Side](repeating: .outside, count: size * size)

  init(corners: [Point]) {
    bounds = Rect(around: corners)
    guard !bounds.isEmpty else { return }
    for (start, end) in zip(corners, corners.dropFirst() + [corners[0]]) {
      add(Edge(start: start, end: end))
    }
    for row in 0..<Self.size { classify(row) }
  }

  /// By the non-zero rule.
  func contains(_ point: Point) -> Bool {
    guard bounds.contains(point) else { return false }
    let side = cells[row(at: point.y) * Self.size + column(at: point.x)]
    return side == .border ? winds(round: point) : side == .inside
  }

  /// The side that all of `box` is on, or `.border` if that is not plain.
  func side(of box: Rect) -> Side {
    guard !bounds.isEmpty, bounds.intersects(box), box.minX <= box.maxX else { return .outside }
    let columns = column(at: box.minX)...column(at: box.maxX)
    let rows = row(at: box.minY)...row(at: box.maxY)
    let first = cells[rows.lowerBound * Self.size + columns.lowerBound]
    for row in rows {
      for column in columns where cells[row * Self.size + column] != first { return .border }
    }
    return first == .inside && !bounds.contains(box) ? .border : first
  }

  private func winds(round point: Point) -> Bool {
    var winding = 0
    for edge in rows[row(at: point.y)] {
      let side = (edge.end - edge.start).cross(point - edge.start)
      if edge.start.y <= point.y, edge.end.y > point.y, side > 0 { winding += 1 }
      if edge.start.y > point.y, edge.end.y <= point.y, side < 0 { winding -= 1 }
    }
    return winding != 0
  }

  private mutating func add(_ edge: Edge) {
    let box = Rect(edge.start, edge.end)
    for row in row(at: box.minY)...row(at: box.maxY) { rows[row].append(edge) }
    // In steps no longer than a cell, so that a slanting edge claims no more than its own cells.
    let reach = max(box.width / bounds.width, box.height / bounds.height) * Double(Self.size)
    let steps = Int(saturating: reach).clamped(to: 0...Self.size) + 1
    var previous = edge.start
    for step in 1...steps {
      let next = edge.start.interpolated(to: edge.end, by: Double(step) / Double(steps))
      let part = Rect(previous, next)
      for row in row(at: part.minY)...row(at: part.maxY) {
        for column in column(at: part.minX)...column(at: part.maxX) {
          cells[row * Self.size + column] = .border
        }
      }
      previous = next
    }
  }

  /// Cells with no border between them are on one side, so one test serves each stretch.
  private mutating func classify(_ row: Int) {
    var side = Side.border
    for column in 0..<Self.size {
      if cells[row * Self.size + column] == .border {
        side = .border
      } else if side == .border {
        let center = Point(
          x: bounds.minX + (Double(column) + 0.5) / Double(Self.size) * bounds.width,
          y: bounds.minY + (Double(row) + 0.5) / Double(Self.size) * bounds.height)
        side = winds(round: center) ? .inside : .outside
      }
      cells[row * Self.size + column] = side
    }
  }

  private func row(at y: Double) -> Int { Self.index(at: (y - bounds.minY) / bounds.height) }
  private func column(at x: Double) -> Int { Self.index(at: (x - bounds.minX) / bounds.width) }

  private static func index(at fraction: Double) -> Int {
    fraction > 0 ? Int(min(fraction * Double(size), Double(size - 1))) : 0
  }
}
