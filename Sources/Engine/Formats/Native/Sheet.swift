import Document
import Ink
import POSIXKit

/// What a drawing has besides its items.
struct Sheet: Sendable {
  var paper: Paper = .plain
  var backdrop: Backdrop?
  var fieldValues: [String: String] = [:]
  var crop: ImageCrop?

  /// A drawing of `items`, which keep their ids and levels.
  func holding(_ items: [Item]) -> Drawing {
    var drawing = Drawing(paper: paper, backdrop: backdrop, fieldValues: fieldValues)
    var edit = Edit(added: items)
    edit.crop = (nil, crop)
    drawing.apply(edit)
    return drawing
  }
}

extension Drawing {
  var sheet: Sheet { Sheet(paper: paper, backdrop: backdrop, fieldValues: fieldValues, crop: crop) }
}

extension Rect {
  func checkAsPage() throws(FormatError) {
    guard !isEmpty else { throw FormatError(localized("a page has no size")) }
    try check()
  }
}

extension [UInt8] {
  mutating func appendSheet(_ sheet: Sheet) {
    appendBlock(sheet.paper.rawValue.utf8)
    appendFlags(
      Flags(
        sheet.backdrop != nil, sheet.backdrop?.fingerprint != nil, !sheet.fieldValues.isEmpty,
        sheet.crop != nil, sheet.backdrop?.turns.isEmpty == false,
        sheet.backdrop?.crops.isEmpty == false))
    if let backdrop = sheet.backdrop {
      appendBlock(backdrop.path.utf8)
      appendCount(backdrop.pages.count)
      for page in backdrop.pages { appendRect(page) }
      if let fingerprint = backdrop.fingerprint { appendBlock(fingerprint.utf8) }
    }
    if !sheet.fieldValues.isEmpty { appendFields(sheet.fieldValues) }
    if let crop = sheet.crop { appendCrop(crop) }
    guard let backdrop = sheet.backdrop else { return }
    if !backdrop.turns.isEmpty {
      for page in backdrop.pages.indices { appendCount(backdrop.turns[page, default: 0]) }
    }
    for crop in backdrop.crops {
      appendBlock(crop.path.utf8)
      appendCount(crop.quarterTurns)
      appendFlags(Flags(crop.corners != nil, crop.paper != nil))
      if let corners = crop.corners { appendColumn(corners.flatMap { [$0.x, $0.y] }) }
      if let paper = crop.paper { appendRect(paper) }
    }
  }

  mutating func appendCrop(_ crop: ImageCrop) {
    appendRect(crop.area)
    appendSigned(crop.lastMark.number)
  }

  mutating func appendRect(_ box: Rect) { appendColumn([box.minX, box.minY, box.maxX, box.maxY]) }

  /// Sorted, so that one drawing always gives the same bytes.
  mutating func appendFields(_ values: [String: String?]) {
    appendCount(values.count)
    for (name, value) in values.sorted(by: { $0.key < $1.key }) {
      appendBlock(name.utf8)
      appendFlag(value != nil)
      if let value { appendBlock(value.utf8) }
    }
  }
}

extension ByteReader {
  mutating func sheet() throws(FormatError) -> Sheet {
    var sheet = Sheet(paper: Paper(rawValue: try string()) ?? .plain)
    let flags = try flags(known: 6)
    if flags[0] {
      sheet.backdrop = try Backdrop(
        path: string(), pages: pages(), fingerprint: flags[1] ? string() : nil)
    }
    if flags[2] { sheet.fieldValues = try fields().compactMapValues { $0 } }
    if flags[3] { sheet.crop = try crop() }
    let pages = sheet.backdrop?.pages.indices ?? 0..<0
    for page in pages where flags[4] {
      let quarters = try number() & 3
      if quarters != 0 { sheet.backdrop?.turns[page] = quarters }
    }
    for _ in pages where flags[5] {
      let next = try pageCrop()
      sheet.backdrop?.crops.append(next)
    }
    return sheet
  }

  private mutating func pageCrop() throws(FormatError) -> PageCrop {
    var crop = try PageCrop(path: string(), quarterTurns: number() & 3)
    let flags = try flags(known: 2)
    if flags[0] {
      let numbers = try column(of: 8)
      let corners = (0..<4).map { Point(x: numbers[2 * $0], y: numbers[2 * $0 + 1]) }
      guard numbers.allSatisfy({ abs($0) < 1e6 }) else { throw Self.damaged }
      crop.corners = corners
    }
    if flags[1] {
      let paper = try rect()
      guard !paper.isEmpty, max(paper.width, paper.height) < 2000 else { throw Self.damaged }
      crop.paper = paper
    }
    return crop
  }

  mutating func crop() throws(FormatError) -> ImageCrop {
    let crop = try ImageCrop(area: rect(), lastMark: Item.ID(signed()))
    guard !crop.area.isEmpty, (0...Limits.Saved.id.upperBound).contains(crop.lastMark.number) else {
      throw Self.damaged
    }
    return crop
  }

  mutating func fields() throws(FormatError) -> [String: String?] {
    let pairs = try list { reader throws(FormatError) in
      try (reader.string(), reader.flag() ? reader.string() : nil)
    }
    return Dictionary(pairs) { _, last in last }
  }

  mutating func rect() throws(FormatError) -> Rect {
    let edges = try column(of: 4)
    let box = Rect(minX: edges[0], minY: edges[1], maxX: edges[2], maxY: edges[3])
    try box.check()
    return box
  }

  private mutating func pages() throws(FormatError) -> [Rect] {
    let pages = try list { reader throws(FormatError) in
      let page = try reader.rect()
      try page.checkAsPage()
      return page
    }
    guard !pages.isEmpty else { throw Self.damaged }
    return pages
  }
}
