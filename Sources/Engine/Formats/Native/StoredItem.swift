import Document
import Ink

/// An item as it is stored, with a number in place of its content.
struct StoredItem: Sendable {
  fileprivate(set) var id: Int = 0
  fileprivate(set) var level: Int = 0
  fileprivate(set) var content: Int = 0
  fileprivate(set) var transform: Transform = .identity
  fileprivate(set) var tint: Color?

  fileprivate init() {}

  init(_ item: Item, content: Int) throws(FormatError) {
    id = item.id.number
    level = item.level
    self.content = content
    transform = item.transform
    tint = item.tint
    try checkRange()
  }

  func item(sharing shared: SharedContent) -> Item {
    var item = Item(sharing: shared, transform: transform, tint: tint)
    item.id = Item.ID(id)
    item.level = level
    return item
  }

  /// The likeliest item to come next in a list.
  fileprivate var successor: StoredItem {
    var next = self
    next.id += 1
    next.level += 1
    next.content &+= 1
    return next
  }

  fileprivate func checkRange() throws(FormatError) {
    guard Limits.Saved.id.contains(id), Limits.Saved.id.contains(level) else {
      throw ByteReader.damaged
    }
  }
}

extension [UInt8] {
  /// Each item says only how it differs from the likeliest, which mostly takes one byte.
  mutating func appendItems(_ items: [StoredItem]) {
    appendCount(items.count)
    var likely = StoredItem().successor
    for item in items {
      let idStep = item.id - likely.id
      let levelStep = item.level - likely.level - idStep
      let flags = Flags(
        idStep != 0, levelStep != 0, item.content != likely.content,
        item.transform != likely.transform, item.tint != likely.tint)
      appendFlags(flags)
      if flags[0] { appendSigned(idStep) }
      if flags[1] { appendSigned(levelStep) }
      if flags[2] { appendSigned(item.content - likely.content) }
      if flags[3] { appendTransform(item.transform) }
      if flags[4] {
        appendFlag(item.tint != nil)
        if let tint = item.tint { appendColor(tint) }
      }
      likely = item.successor
    }
  }

  mutating func appendTransform(_ transform: Transform) {
    appendColumn([transform.scale, transform.offset.x, transform.offset.y])
  }
}

extension ByteReader {
  mutating func items(budget: ReadBudget) throws(FormatError) -> [StoredItem] {
    let count = try count()
    try budget.spend(Extent(items: count))
    var item = StoredItem()
    return try (0..<count).map { _ throws(FormatError) in
      item = item.successor
      let flags = try flags(known: 5)
      let idStep = flags[0] ? try signed() : 0
      item.id &+= idStep
      item.level &+= idStep &+ (flags[1] ? try signed() : 0)
      if flags[2] { item.content &+= try signed() }
      if flags[3] { item.transform = try transform() }
      if flags[4] { item.tint = try flag() ? try color() : nil }
      try item.checkRange()
      return item
    }
  }

  mutating func transform() throws(FormatError) -> Transform {
    let numbers = try column(of: 3)
    return Transform(scale: numbers[0], offset: Point(x: numbers[1], y: numbers[2]))
  }
}
