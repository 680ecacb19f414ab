import Ink

extension InkMap {
  /// In pixels: the widths of a cell for one digit, the height of its teeth, and the most that
  /// parts the day's cells from the month's.
  private static let cellWidths: ClosedRange<Int> = pixels(8)...pixels(21)
  private static let toothHeight: Int = pixels(3.5)
  private static let widestCombGap: Int = pixels(18)

  /// A blank for each row of six or eight cells, which is a date's if its label says so.
  func dateCombs(on rules: [Rule]) -> [Blank] {
    var rows: [[Rect]] = []
    for comb in rules.flatMap(combs).sorted(by: { $0[0].minX < $1[0].minX }) {
      let before = rows.firstIndex { row in
        let last = row[row.count - 1]
        return abs(last.maxY - comb[0].maxY) < 2
          && (-1...Self.points(Self.widestCombGap)).contains(comb[0].minX - last.maxX)
      }
      if let before { rows[before] += comb } else { rows.append(comb) }
    }
    return rows.filter { $0.count == 6 || $0.count == 8 }.map { cells in
      let parts = [cells[..<2], cells[2..<4], cells[4...]].map { group in
        DatePart(content: .day, box: group.reduce(.null) { $0.union($1) }, cells: group.count)
      }
      return Blank(box: cells.reduce(.null) { $0.union($1) }, parts: parts)
    }
  }

  /// Each run of two or more like cells that stand on the rule.
  private func combs(on rule: Rule) -> [[Rect]] {
    let top = rule.rows.lowerBound
    var teeth: [Int] = []
    for x in rule.columns.lowerBound - 1...rule.columns.upperBound
    where x - (teeth.last ?? -9) > 3 && hasWall(x: x, rows: top - Self.toothHeight..<top) {
      teeth.append(x)
    }
    var runs: [[Range<Int>]] = []
    for cell in zip(teeth, teeth.dropFirst()).map({ $0..<$1 })
    where Self.cellWidths.contains(cell.count) {
      if let last = runs.last?.last, last.upperBound == cell.lowerBound,
        abs(last.count - cell.count) <= 2
      {
        runs[runs.count - 1].append(cell)
      } else {
        runs.append([cell])
      }
    }
    return runs.filter { $0.count > 1 }.map { run in
      run.map {
        Self.box(columns: $0.lowerBound + 1..<$0.upperBound + 1, rows: top - Self.pixels(13)..<top)
      }
    }
  }
}
