import Document
import Ink

/// What a drawing has besides its items.
struct Sheet: Sendable {
  var paper: Paper = .plain
  var backdrop: Backdrop?

  /// A drawing of `items`, which keep their ids and levels.
  func holding(_ items: [Item]) -> Drawing {
    var drawing = Drawing(paper: paper, backdrop: backdrop)
    drawing.apply(Edit(added: items))
    return drawing
  }
}

extension Drawing {
  var sheet: Sheet { Sheet(paper: paper, backdrop: backdrop) }
}

extension [UInt8] {
  mutating func appendSheet(_ sheet: Sheet) {
    appendBlock(sheet.paper.rawValue.utf8)
    appendFlag(sheet.backdrop != nil)
    guard let backdrop = sheet.backdrop else { return }
    appendBlock(backdrop.path.utf8)
    appendCount(backdrop.pages.count)
    for page in backdrop.pages { appendColumn([page.minX, page.minY, page.maxX, page.maxY]) }
  }
}

extension ByteReader {
  mutating func sheet() throws(Flaw) -> Sheet {
    let paper = Paper(rawValue: try string()) ?? .plain
    guard try flag() else { return Sheet(paper: paper) }
    let path = try string()
    let pages = try list { reader throws(Flaw) in
      let edges = try reader.column(of: 4)
      let page = Rect(minX: edges[0], minY: edges[1], maxX: edges[2], maxY: edges[3])
      guard !page.isEmpty else { throw Self.damaged }
      try Nesting().check(page)
      return page
    }
    guard !pages.isEmpty else { throw Self.damaged }
    return Sheet(paper: paper, backdrop: Backdrop(path: path, pages: pages))
  }
}
