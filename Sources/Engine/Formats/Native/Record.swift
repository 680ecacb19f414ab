/// One part of a stored drawing. docs/formats.md gives the layout.
enum Record: Sendable {
  case sheet(Sheet)
  /// How much is to come: the items on the sheet, and the samples and segments in them.
  case totals(Extent)
  case content(StoredContent, number: Int)
  case items([StoredItem])
  /// The drawing is whole.
  case end

  /// A recovery log has kinds of its own, from 64 up.
  enum Kind: UInt8 {
    case sheet, totals, content, items, end
  }

  static let endBytes: [UInt8] = framed(.end) { _ in }

  /// Refuses a sheet that could not be read back.
  static func bytes(of sheet: Sheet) throws(FormatError) -> [UInt8] {
    for page in sheet.backdrop?.pages ?? [] { try page.checkAsPage() }
    return framed(.sheet) { $0.appendSheet(sheet) }
  }

  static func bytes(ofTotals totals: Extent) -> [UInt8] {
    framed(.totals) { bytes in
      for count in [totals.items, totals.samples, totals.segments] {
        bytes.appendFixed(UInt32(count))
      }
    }
  }

  static func bytes(ofContent body: [UInt8], number: Int) -> [UInt8] {
    framed(.content) { bytes in
      bytes.appendCount(number)
      bytes += body
    }
  }

  static func bytes(of items: [StoredItem]) -> [UInt8] { framed(.items) { $0.appendItems(items) } }

  private static func framed(_ kind: Kind, _ write: (inout [UInt8]) -> Void) -> [UInt8] {
    var body = [kind.rawValue]
    write(&body)
    return body.framed
  }

  /// Reads what follows the first byte of a record.
  init(_ kind: UInt8, from reader: inout ByteReader, budget: ReadBudget) throws(FormatError) {
    switch Kind(rawValue: kind) {
    case .sheet: self = .sheet(try reader.sheet())
    case .totals:
      let counts = try (0..<3).map { _ throws(FormatError) in Int(try reader.fixed(UInt32.self)) }
      self = .totals(Extent(items: counts[0], samples: counts[1], segments: counts[2]))
    case .content:
      let number = try reader.number()
      self = .content(try reader.content(budget: budget), number: number)
    case .items: self = .items(try reader.items(budget: budget))
    case .end: self = .end
    case nil: throw ByteReader.damaged
    }
  }
}
