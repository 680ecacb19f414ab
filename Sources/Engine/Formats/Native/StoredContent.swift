import Document

/// Content as it is stored: once, under a number, with any other content that it uses before it.
///
/// A new kind of content needs a case in `Kind`, a line in each switch here, and its measure in
/// `ContentSize`.
enum StoredContent: Sendable {
  /// Nil if it has no ink at all.
  case leaf(MeasuredContent?)
  case group([StoredItem])
  case pieces([StoredItem])
  case shape(StoredShape)
  /// A stretch of a stroke. Only a recovery log has these: a drawing must not keep erased ink.
  case excerpt(source: Int, span: ClosedRange<Double>, pen: Pen)
  /// A picture with the pixels of an earlier one, as after a turn.
  case reframed(source: Int, PictureSetting)

  fileprivate enum Kind: UInt8 {
    case stroke, lettering, picture, group, excerpt, shape, pieces, reframed
  }
}

extension [UInt8] {
  /// Appends `content` and gives its size. `store` first stores what it refers to, and
  /// `pixelSource` is the number of a picture with the same pixels.
  mutating func appendContent(
    _ content: Item.Content, isForLog: Bool, pixelSource: Int?,
    store: (SharedContent) throws(FormatError) -> ContentTable.Entry
  ) throws(FormatError) -> ContentSize {
    var size = ContentSize()
    func stored(_ members: [Item]) throws(FormatError) -> [StoredItem] {
      try members.map { member throws(FormatError) in
        let entry = try store(member.shared)
        try size.add(entry.size, at: member.transform)
        return try StoredItem(member, content: entry.number)
      }
    }
    switch content {
    case .stroke(let stroke):
      if isForLog, let excerpt = stroke.excerpt {
        let source = try store(excerpt.source)
        size = try source.size.cut(to: stroke)
        appendKind(.excerpt)
        appendCount(source.number)
        appendColumn([excerpt.span.lowerBound, excerpt.span.upperBound])
        appendPen(stroke.pen)
      } else {
        size = try ContentSize(samples: stroke.samples, pen: stroke.pen, curve: stroke.curve)
        appendKind(.stroke)
        appendStroke(stroke)
      }
    case .lettering(let lettering):
      size = try ContentSize(lettering)
      appendKind(.lettering)
      appendLettering(lettering)
    case .picture(let picture):
      if let pixelSource {
        let setting = PictureSetting(of: picture)
        appendKind(.reframed)
        appendFlags(setting.flags)
        appendCount(pixelSource)
        appendSetting(setting)
        return try ContentSize(reusing: picture)
      }
      size = try ContentSize(pictureOf: picture.width, by: picture.height)
      try size.place(through: picture.frame)
      appendKind(.picture)
      appendPicture(picture, isPacked: !isForLog)
    case .group(let members):
      appendKind(.group)
      appendFlags(Flags())
      appendItems(try stored(members))
    case .pieces(let pieces):
      appendKind(.pieces)
      appendFlags(Flags())
      appendItems(try stored(pieces))
    case .shape(let shape):
      let lines = try stored(shape.label?.lines ?? [])
      size = try ContentSize(shape, around: size)
      appendKind(.shape)
      appendShape(StoredShape(shape: shape, lines: lines))
    }
    return size
  }

  private mutating func appendKind(_ kind: StoredContent.Kind) { append(kind.rawValue) }
}

extension ByteReader {
  mutating func content(budget: ReadBudget) throws(FormatError) -> StoredContent {
    switch StoredContent.Kind(rawValue: try byte()) {
    case .stroke: return .leaf(try stroke(budget: budget))
    case .lettering: return .leaf(try lettering(with: flags(known: Self.letteringFlagCount)))
    case .picture:
      return .leaf(try picture(with: flags(known: PictureSetting.flagCount), budget: budget))
    case .reframed:
      let flags = try flags(known: PictureSetting.flagCount)
      return try .reframed(source: number(), setting(with: flags))
    case .group:
      _ = try flags(known: 0)
      return .group(try items(budget: budget))
    case .pieces:
      _ = try flags(known: 0)
      return .pieces(try items(budget: budget))
    case .shape:
      let stored = try shape(budget: budget)
      try budget.spend(ContentSize(stored.shape, around: ContentSize()).extent)
      return .shape(stored)
    case .excerpt:
      let source = try number()
      let ends = try column(of: 2)
      guard ends[0] <= ends[1] else { throw Self.damaged }
      return .excerpt(source: source, span: ends[0]...ends[1], pen: try pen())
    case nil: throw Self.damaged
    }
  }
}
