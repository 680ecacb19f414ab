import Document
import Ink
import POSIXKit
import Shapes

extension SignableDocument {
  /// The same document with one page turned clockwise. It blocks.
  package func turning(page: Int, quarters: Int, progress: Progress = Progress()) throws
    -> SignableDocument
  {
    guard backdrop.crops.isEmpty else {
      // Its print is read again, the new way up.
      var crops = backdrop.crops
      crops[page].quarterTurns = (crops[page].quarterTurns + quarters) & 3
      return try .pages(of: crops.map { ($0.path, .exact($0)) }, reusing: self, progress: progress)
    }
    var turns = backdrop.turns
    turns[page] = (turns[page, default: 0] + quarters) & 3
    return try (origin?.unturned ?? self).turned(by: turns.filter { $0.value != 0 })
  }

  /// For a document that is as its file has it.
  func turned(by wanted: [Int: Int]) throws -> SignableDocument {
    let turns = wanted.filter { backdrop.pages.indices.contains($0.key) }
    guard !turns.isEmpty else { return self }
    var origin = Origin(paths: originalPath.map { [$0] } ?? [], unturned: self)
    let turned = try source.turned(by: turns)
    if pdf?.protection.keepsContent == true {
      let cause = localized("a page is turned, which its signature or its permissions do not allow")
      origin.objections = [Objection(file: name, cause: cause)]
    }
    var sheet = Backdrop(
      path: backdrop.path, pageSizes: turned.pageSizes, fingerprint: backdrop.fingerprint)
    sheet.turns = turns
    return SignableDocument(turned, backdrop: sheet, name: name, madeFrom: origin)
  }
}

extension PDFSource {
  func turned(by turns: [Int: Int]) throws -> any PageSource {
    try sibling(
      reading { file in
        let changes = PDFChanges(to: file)
        let pages = try file.pages()
        for (index, quarters) in turns {
          let total = (PDFPage(pages[index]).quarterTurns + quarters) & 3
          changes.touch(pages[index]).set("Rotate", to: .integer(90 * total))
        }
        let update = needsRewriting ? nil : IncrementalUpdate(to: bytes)
        return try update?.appending(changes) ?? file.rewritten(keepingEncryption: true)
      })
  }
}

extension Drawing {
  /// The marks on the pages of `next`, which is the same document turned, or cut anew from its
  /// pictures. Nil if a page that has marks is no longer there as it was.
  package func carried(onto next: Backdrop) -> Drawing? {
    guard let backdrop else { return nil }
    var moves: [Int: Affine] = [:]
    var carried: [Item] = []
    for item in items {
      let page = backdrop.page(nearest: item.bounds.center)
      guard let move = moves[page] ?? backdrop.move(ofPage: page, to: next) else { return nil }
      moves[page] = move
      let isUpright = move.across == Point(x: 1, y: 0)
      carried.append(
        isUpright ? item.applying(Transform(offset: move.offset)) : item.applying(move))
    }
    var drawing = with(items: carried)
    drawing.backdrop = next
    if let crop, let move = backdrop.move(ofPage: 0, to: next) {
      var edit = Edit()
      edit.crop = (crop, ImageCrop(area: move.apply(crop.area), lastMark: crop.lastMark))
      drawing.apply(edit)
    }
    return drawing
  }
}

extension Backdrop {
  fileprivate func move(ofPage page: Int, to next: Backdrop) -> Affine? {
    var target = page
    var quarters = next.turns[page, default: 0] - turns[page, default: 0]
    if !crops.isEmpty {
      let own = crops[page]
      let alike = next.crops.indices.filter {
        next.crops[$0].path == own.path && next.crops[$0].corners == own.corners
      }
      guard let found = alike.contains(page) ? page : alike.first else { return nil }
      target = found
      quarters = next.crops[found].quarterTurns - own.quarterTurns
    }
    var move = Affine(quarterTurns: quarters)
    move.offset = next.pages[target].center - move.apply(pages[page].center)
    return move
  }
}

extension Affine {
  /// Clockwise about the origin, with no rounding.
  package init(quarterTurns: Int) {
    var across = Point(x: 1, y: 0)
    for _ in 0..<quarterTurns & 3 { across = across.perpendicular }
    self.init(across: across, down: across.perpendicular)
  }
}
