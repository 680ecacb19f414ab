import Ink

/// A level line on a page, in the pixels of its `InkMap`: drawn, or typed as underscores or dots.
struct Rule {
  var columns: Range<Int>
  var rows: Range<Int>
  var isBroken: Bool

  /// In points.
  var box: Rect { InkMap.box(columns: columns, rows: rows) }
}

extension InkMap {
  private static let shortestRule: Int = pixels(18)
  /// Between the dots or dashes of one line.
  private static let widestBreak: Int = pixels(5)
  private static let thickestRule: Int = 4
  private static let squareSides: ClosedRange<Int> = pixels(6)...pixels(16)

  /// The lines from the top down, and the small empty squares, which are in points.
  func rulesAndSquares() -> (rules: [Rule], squares: [Rect]) {
    var rules: [Rule] = []
    var squares: [Rect] = []
    var growing: [Int] = []
    for y in 0..<height {
      let runs = runs(inRow: y)
      growing.removeAll { rules[$0].rows.upperBound < y }
      for piece in lines(among: runs, inRow: y) {
        // A crooked line steps from one row to the next.
        let slack = slope == 0 ? 2 : Self.widestBreak
        let reach = piece.columns.lowerBound - slack..<piece.columns.upperBound + slack
        let touched = growing.filter {
          rules[$0].columns.overlaps(reach) && y - rules[$0].rows.lowerBound < Self.thickestRule
        }
        var whole = piece
        for index in touched {
          whole = whole.joined(to: rules[index])
          rules[index].columns = 0..<0
        }
        growing.append(rules.count)
        rules.append(whole)
      }
      for run in runs where Self.squareSides.contains(run.count) {
        guard let square = square(under: run, inRow: y) else { continue }
        if !squares.suffix(40).contains(where: square.intersects) { squares.append(square) }
      }
    }
    let whole = rules.filter { !$0.columns.isEmpty }
    return (whole.sorted { $0.rows.lowerBound < $1.rows.lowerBound }, squares)
  }

  /// A row through print has runs too, but those are short and have ink above or under them.
  private func lines(among runs: [Range<Int>], inRow y: Int) -> [Rule] {
    var lines: [Rule] = []
    var current: Rule?
    func finish() {
      if let line = current.take(), line.columns.count >= Self.shortestRule { lines.append(line) }
    }
    for run in runs {
      let isLong = run.count >= Self.shortestRule
      // On a scan, a faint line falls into pieces, and print may come close under it.
      let goesOn = current.map { !$0.isBroken && run.lowerBound - $0.columns.upperBound <= 3 }
      let isPiece = goesOn == true || run.count >= Self.shortestRule / 3
      guard
        isLong
          || isClear(run, rows: y - 4...y - 3) && (isPiece || isClear(run, rows: y + 3...y + 4))
      else {
        finish()
        continue
      }
      let piece = Rule(columns: run, rows: y..<y + 1, isBroken: !isLong)
      // Two long lines with a gap between them are two blanks.
      let widest = isLong && current?.isBroken == false ? 3 : Self.widestBreak
      if let end = current?.columns.upperBound, run.lowerBound - end > widest { finish() }
      current = current?.joined(to: piece) ?? piece
    }
    finish()
    return lines
  }

  private func isClear(_ run: Range<Int>, rows: ClosedRange<Int>) -> Bool {
    for x in run.lowerBound - 1...run.upperBound
    where self[x, rows.lowerBound] || self[x, rows.upperBound] {
      return false
    }
    return true
  }

  private func square(under top: Range<Int>, inRow y: Int) -> Rect? {
    let inner = top.lowerBound + 3..<top.upperBound - 3
    let sides = y + 1..<y + top.count - 2
    guard hasWall(x: top.lowerBound, rows: sides), hasWall(x: top.upperBound - 2, rows: sides),
      inner.allSatisfy({ x in
        let depth = 3 + clearance(x: x, y: y + 3, direction: 1, limit: top.count)
        return (top.count - 4...top.count + 1).contains(depth)
      })
    else { return nil }
    return Self.box(columns: top, rows: y..<y + top.count)
  }
}

extension Rule {
  fileprivate func joined(to other: Rule) -> Rule {
    func hull(_ a: Range<Int>, _ b: Range<Int>) -> Range<Int> {
      min(a.lowerBound, b.lowerBound)..<max(a.upperBound, b.upperBound)
    }
    return Rule(
      columns: hull(columns, other.columns), rows: hull(rows, other.rows),
      isBroken: isBroken && other.isBroken)
  }
}
