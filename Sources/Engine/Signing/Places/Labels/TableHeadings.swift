import Ink

/// Labels each empty cell of a table with the heading of its row or its column.
struct TableHeadings {
  /// In points: the most that lies between two cells that are neighbours.
  private static let wall: Double = 9

  private(set) var blanks: [Blank]
  private let phrases: [PrintedPhrase]
  private let reader: LabelReader

  init(blanks: [Blank], phrases: [PrintedPhrase], reader: LabelReader) {
    self.blanks = blanks
    self.phrases = phrases
    self.reader = reader
    let empty = blanks.indices.filter { blanks[$0].cell != nil && blanks[$0].label == nil }
      .filter { index in !phrases.contains { blanks[index].cell?.contains($0.box.center) == true } }
    var headings: [Rect] = []
    for index in empty {
      guard let cell = blanks[index].cell else { continue }
      let options = [rowHeading(of: cell), columnHeading(of: cell)].compactMap { $0 }
      // In a table of parties, the row says what is wanted. In a list of names, the column does.
      let chosen = options.first { reader.meaning(of: $0.text).isKnown } ?? options.first
      guard let chosen else { continue }
      self.blanks[index].label = chosen
      self.blanks[index].meaning = reader.meaning(of: chosen.text)
      headings.append(chosen.box)
    }
    // The room that is left in a heading's own cell is no blank.
    self.blanks = self.blanks.enumerated().filter { index, blank in
      empty.contains(index) || blank.field != nil
        || !headings.contains { blank.cell?.contains($0.center) == true }
    }.map(\.element)
  }

  private func rowHeading(of cell: Rect) -> PrintedPhrase? {
    let row = phrases.filter {
      $0.box.center.y > cell.minY && $0.box.center.y < cell.maxY && $0.box.maxX < cell.minX + 2
    }
    guard let nearest = row.max(by: { $0.box.maxX < $1.box.maxX }) else { return nil }
    let own = blanks.first { $0.cell?.contains(nearest.box.center) == true }
    // A label in the corner of a roomy cell, among others like it, is that cell's own.
    if let own, let room = own.cell, room.width > cell.width * 1.5, own.meaning.certainty > 0 {
      return nil
    }
    return joined(row.filter { $0.box.overlapAcross(nearest.box) > 0 })
  }

  private func columnHeading(of cell: Rect) -> PrintedPhrase? {
    var top = cell
    while let above = blanks.compactMap(\.cell).first(where: {
      abs($0.maxY - top.minY) < Self.wall && $0.minY < top.minY
        && abs($0.minX - cell.minX) < Self.wall && abs($0.maxX - cell.maxX) < Self.wall
    }) {
      if let heading = joined(phrases.filter { above.contains($0.box.center) }) { return heading }
      top = above
    }
    // A heading may fill its cell, or stand over the table.
    let band = Rect(minX: top.minX, minY: top.minY - 18, maxX: top.maxX, maxY: top.minY)
    return joined(phrases.filter { band.contains($0.box.center) && $0.box.width < top.width + 20 })
  }

  private func joined(_ lines: [PrintedPhrase]) -> PrintedPhrase? {
    guard (1...4).contains(lines.count) else { return nil }
    let ordered = lines.sorted { $0.box.isRead(before: $1.box) }
    return PrintedPhrase(
      text: ordered.map(\.text).joined(separator: " "),
      box: ordered.reduce(.null) { $0.union($1.box) })
  }
}
