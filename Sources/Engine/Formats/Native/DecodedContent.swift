import Document

/// The content that has been read so far, by number. It turns stored items back into items.
struct DecodedContent {
  /// Nil for content that has no ink, which is left out without a word.
  private var contents: [Int: MeasuredContent?] = [:]
  /// Whether something referred to content that was not there.
  private(set) var hasGaps = false

  mutating func add(_ stored: StoredContent, as number: Int) throws(FormatError) {
    contents.updateValue(try resolve(stored), forKey: number)
  }

  /// Nil if its content is missing or empty. One that is out of range is refused.
  mutating func item(_ stored: StoredItem) throws(FormatError) -> (item: Item, extent: Extent)? {
    guard let content = content(stored.content) else { return nil }
    let extent = try content.size.extent(placedBy: stored.transform)
    return (stored.item(sharing: content.shared), extent)
  }

  private mutating func resolve(_ stored: StoredContent) throws(FormatError) -> MeasuredContent? {
    switch stored {
    case .leaf(let content): return content
    case .pieces(let stored):
      let (pieces, size) = try members(stored)
      guard pieces.allSatisfy({ $0.stroke != nil }) else { throw ByteReader.damaged }
      return pieces.isEmpty
        ? nil : MeasuredContent(shared: SharedContent(.pieces(pieces)), size: size)
    case .shape(let stored):
      let (lines, textSize) = try members(stored.lines)
      for line in lines {
        guard case .lettering = line.shared.content else { throw ByteReader.damaged }
      }
      var shape = stored.shape
      shape.label?.lines = lines
      let size = try ContentSize(shape, around: textSize)
      return MeasuredContent(shared: SharedContent(.shape(shape)), size: size)
    case .group(let stored):
      let (members, size) = try members(stored)
      return members.isEmpty
        ? nil : MeasuredContent(shared: SharedContent(.group(members)), size: size)
    case .reframed(let number, let setting):
      guard let source = content(number) else { return nil }
      guard case .picture(let pixels) = source.shared.content else { throw ByteReader.damaged }
      let picture = setting.applied(to: pixels)
      return MeasuredContent(
        shared: SharedContent(.picture(picture)), size: try ContentSize(reusing: picture))
    case .excerpt(let number, let span, let pen):
      guard let source = content(number) else { return nil }
      guard let piece = Stroke(cutting: source.shared, to: span, pen: pen) else {
        throw ByteReader.damaged
      }
      let size = try source.size.cut(to: piece)
      return MeasuredContent(shared: SharedContent(.stroke(piece)), size: size)
    }
  }

  private mutating func members(_ stored: [StoredItem]) throws(FormatError) -> ([Item], ContentSize)
  {
    var members: [Item] = []
    var size = ContentSize()
    for member in stored {
      guard let content = content(member.content) else { continue }
      try size.add(content.size, at: member.transform)
      members.append(member.item(sharing: content.shared))
    }
    return (members, size)
  }

  private mutating func content(_ number: Int) -> MeasuredContent? {
    guard let found = contents[number] else {
      hasGaps = true
      return nil
    }
    return found
  }
}
