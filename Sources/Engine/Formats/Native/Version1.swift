import Document
import POSIXKit
import ZlibKit

// Format 1, which is only read. Each item holds its own content, and one checksum covers the file.

extension StoredDrawing {
  static let version1 = FormatLine("drawing", version: 1)

  init(version1 bytes: [UInt8], progress: Progress) throws(FormatError) {
    self.init()
    let start = Self.version1.bytes.count
    let bodyEnd = max(bytes.count - MemoryLayout<UInt32>.size, start)
    var trailer = ByteReader(bytes, range: bodyEnd..<bytes.count)
    let isSealed = (try? trailer.fixed(UInt32.self)) == checksum(of: bytes[..<bodyEnd])
    var reader = ByteReader(bytes, range: start..<(isSealed ? bodyEnd : bytes.count))
    do {
      try read(from: &reader, isSealed: isSealed, progress: progress)
    } catch {
      throw isSealed ? error : Self.wrongChecksum
    }
  }

  private static var wrongChecksum: FormatError {
    FormatError(localized("the file is damaged or cut short: its checksum is wrong"))
  }

  private mutating func read(from reader: inout ByteReader, isSealed: Bool, progress: Progress)
    throws(FormatError)
  {
    try Extent(samples: Int(reader.fixed(UInt32.self)), segments: Int(reader.fixed(UInt32.self)))
      .check()
    sheet = try reader.sheet()
    let count = try reader.number()
    try Extent(items: count).check()
    var blocks: [Range<Int>] = []
    while blocks.count < count, let block = try? reader.block() { blocks.append(block) }
    // With no checksum to go by, only a file that ends too soon is taken on trust.
    let endsEarly = blocks.count < count || reader.remaining < MemoryLayout<UInt32>.size
    guard isSealed ? blocks.count == count && reader.remaining == 0 : endsEarly else {
      throw ByteReader.damaged
    }
    items = try reader.version1Items(in: blocks, progress: progress)
    expectedCount = count
    loss = isSealed ? nil : .cutShort
  }
}

extension ByteReader {
  private enum Version1Kind: UInt8 {
    case stroke, lettering, picture, group
  }

  mutating func version1Items() throws(FormatError) -> [Item] {
    let blocks = try list { reader throws(FormatError) in try reader.block() }
    return try version1Items(in: blocks, progress: Progress())
  }

  /// Items that hold no ink at all are left out.
  fileprivate func version1Items(in blocks: [Range<Int>], progress: Progress) throws(FormatError)
    -> [Item]
  {
    let budget = ReadBudget()
    let results = try? parallelMap(blocks, progress: progress) { [bytes] block in
      var reader = ByteReader(Array(bytes[block]))
      return Result { () throws(FormatError) in try reader.version1Item(depth: 0, budget: budget) }
    }
    guard let results else { throw .cancelled }
    var items: [Item] = []
    var placed = Extent()
    for result in results {
      guard let (item, size) = try result.get() else { continue }
      try placed.add(size.extent(placedBy: item.transform))
      items.append(item)
    }
    return items
  }

  private mutating func version1Item(depth: Int, budget: ReadBudget) throws(FormatError) -> (
    item: Item, size: ContentSize
  )? {
    guard depth <= Limits.nesting else { throw .tooDeep }
    try budget.spend(Extent(items: 1))
    let id = try signed()
    let level = id &+ (try signed())
    guard Limits.Saved.id.contains(id), Limits.Saved.id.contains(level) else { throw Self.damaged }
    let transform = try transform()
    let content: MeasuredContent? =
      switch Version1Kind(rawValue: try byte()) {
      case .stroke: try stroke(budget: budget)
      case .lettering: try lettering(with: Flags())
      case .picture: try picture(with: Flags(), budget: budget)
      case .group: try version1Group(depth: depth, budget: budget)
      case nil: throw Self.damaged
      }
    guard let content else { return nil }
    var item = Item(sharing: content.shared, transform: transform)
    item.id = Item.ID(id)
    item.level = level
    return (item, content.size)
  }

  private mutating func version1Group(depth: Int, budget: ReadBudget) throws(FormatError)
    -> MeasuredContent?
  {
    var members: [Item] = []
    var size = ContentSize()
    for _ in 0..<(try count()) {
      guard let member = try version1Item(depth: depth + 1, budget: budget) else { continue }
      try size.add(member.size, at: member.item.transform)
      members.append(member.item)
    }
    return members.isEmpty
      ? nil : MeasuredContent(shared: SharedContent(.group(members)), size: size)
  }
}
