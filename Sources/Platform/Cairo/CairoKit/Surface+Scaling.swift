import Ink

extension Surface {
  /// Moves the pixels in `area` by `change`, each taking the value of the nearest old one.
  ///
  /// Unlike Cairo it works in place: a second surface's fresh pages take longer than a frame.
  package func scale(_ area: Rect, by change: Transform) {
    guard let box = PixelBox(area, within: bounds) else { return }
    let back = change.inverse
    func source(of index: Int, offset: Double) -> Int {
      Int(saturating: ((Double(index) + 0.5) * back.scale + offset).rounded(.down))
    }
    // The line has one more pixel, always transparent, for sources outside the area.
    let count = box.columns.count
    let sourceColumns = box.columns.map { column in
      let old = source(of: column, offset: back.offset.x)
      return box.columns.contains(old) ? old - box.columns.lowerBound : count
    }
    let moves = box.rows.map { (row: $0, old: source(of: $0, offset: back.offset.y)) }
    // In this order, every row is read before it is written.
    let ordered = moves.filter { $0.old < $0.row }.reversed() + moves.filter { $0.old >= $0.row }
    changingPixels {
      withUnsafeTemporaryAllocation(of: UInt32.self, capacity: count + 1) { line in
        line[count] = 0
        for (row, old) in ordered {
          let target = pixels + row * width + box.columns.lowerBound
          guard box.rows.contains(old) else {
            target.update(repeating: 0, count: count)
            continue
          }
          line.baseAddress?.update(
            from: pixels + old * width + box.columns.lowerBound, count: count)
          for (index, column) in sourceColumns.enumerated() { target[index] = line[column] }
        }
      }
    }
  }
}
