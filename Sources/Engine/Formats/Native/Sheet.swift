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
        sheet.crop != nil))
    if let backdrop = sheet.backdrop {
      appendBlock(backdrop.path.utf8)
      appendCount(backdrop.pages.count)
      for page in backdrop.pages { appendRect(page) }
      if let fingerprint = backdrop.fingerprint { appendBlock(fingerprint.utf8) }
    }
    if !sheet.fieldValues.isEmpty { appendFields(sheet.fieldValues) }
    if let crop = sheet.crop { appendCrop(crop) }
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
    let flags = try flags(known: 4)
    if flags[0] {
      sheet.backdrop = try Backdrop(
        path: string(), pages: pages(), fingerprint: flags[1] ? string() : nil)
    }
    if flags[2] { sheet.fieldValues = try fields().compactMapValues { $0 } }
    if flags[3] { sheet.crop = try crop() }
    return sheet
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
