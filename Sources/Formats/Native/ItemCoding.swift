import Document
import Ink
import POSIXKit
import ZlibKit

// Items, as drawings and recovery logs store them.

private enum ItemKind: UInt8 {
  case stroke, lettering, picture, group
}

private enum PathVerb: UInt8 {
  case move, line, curve, close
}

extension [UInt8] {
  mutating func appendItem(_ item: Item) {
    appendSigned(item.id)
    appendSigned(item.level &- item.id)
    appendTransform(item.transform)
    switch item.content {
    case .stroke(let stroke):
      append(ItemKind.stroke.rawValue)
      appendFlag(stroke.number != nil)
      if let number = stroke.number { appendSigned(number) }
      appendPen(stroke.pen)
      appendSamples(stroke.samples)
      appendCurve(stroke.curve)
    case .lettering(let lettering):
      append(ItemKind.lettering.rawValue)
      appendBlock(lettering.text.utf8)
      appendColor(lettering.color)
      appendOutline(lettering.outline)
    case .picture(let picture):
      append(ItemKind.picture.rawValue)
      appendCount(picture.width)
      appendCount(picture.height)
      var plain: [UInt8] = []
      for pixel in picture.pixels { plain.appendFixed(pixel) }
      appendBlock(pack(plain))
    case .group(let members):
      append(ItemKind.group.rawValue)
      appendCount(members.count)
      for member in members { appendItem(member) }
    }
  }

  /// Each item is a block, so that a reader can share them among threads.
  mutating func appendItems(_ items: some Collection<Item>) {
    appendCount(items.count)
    var block: [UInt8] = []
    for item in items {
      block.removeAll(keepingCapacity: true)
      block.appendItem(item)
      appendBlock(block)
    }
  }

  mutating func appendTransform(_ transform: Transform) {
    appendColumn([transform.scale, transform.offset.x, transform.offset.y])
  }

  private mutating func appendOutline(_ outline: [PathElement]) {
    appendCount(outline.count)
    for element in outline {
      let (verb, points): (PathVerb, [Point]) =
        switch element {
        case .move(let point): (.move, [point])
        case .line(let point): (.line, [point])
        case .curve(let first, let second, let end): (.curve, [first, second, end])
        case .close: (.close, [])
        }
      append(verb.rawValue)
      for point in points { appendColumn([point.x, point.y]) }
    }
  }
}

extension ByteReader {
  /// Reads what `appendItems` wrote. Items that hold no ink at all are left out.
  mutating func items(allowance: Allowance) throws(Flaw) -> [Item] {
    let count = try count()
    try allowance.spend(Extent(items: count))
    var blocks: [Range<Int>] = []
    for _ in 0..<count { blocks.append(try block()) }
    let results = parallelMap(blocks) { [bytes] block in
      // A copy of its own keeps the threads from fighting over one reference count.
      var reader = ByteReader(Array(bytes[block]), range: 0..<block.count)
      return Result { () throws(Flaw) in try reader.item(within: Nesting(), allowance: allowance)
      }
    }
    var items: [Item] = []
    items.reserveCapacity(count)
    for result in results {
      if let item = try result.get() { items.append(item) }
    }
    return items
  }

  mutating func transform() throws(Flaw) -> Transform {
    let numbers = try column(of: 3)
    return Transform(scale: numbers[0], offset: Point(x: numbers[1], y: numbers[2]))
  }

  private mutating func item(within outer: Nesting, allowance: Allowance) throws(Flaw) -> Item? {
    let id = try signed()
    let level = id &+ (try signed())
    guard Limits.Saved.id.contains(id), Limits.Saved.id.contains(level) else { throw Self.damaged }
    let transform = try transform()
    let nesting = try outer.entering(transform)
    let content: Item.Content? =
      switch ItemKind(rawValue: try byte()) {
      case .stroke: try stroke(at: nesting, allowance: allowance)
      case .lettering: try lettering(at: nesting)
      case .picture: try picture(at: nesting, allowance: allowance)
      case .group: try group(at: nesting, allowance: allowance)
      case nil: throw Self.damaged
      }
    guard let content else { return nil }
    var item = Item(content, transform: transform)
    (item.id, item.level) = (id, level)
    return item
  }

  private mutating func stroke(at nesting: Nesting, allowance: Allowance) throws(Flaw)
    -> Item.Content?
  {
    let number = try flag() ? try signed() : nil
    let (pen, samples) = (try pen(), try samples(allowance: allowance))
    let curve = try curve(sampleCount: samples.count, allowance: allowance)
    guard !curve.segments.isEmpty else { return nil }
    guard !samples.isEmpty else { throw Self.damaged }
    try allowance.spend(Extent(inkLength: nesting.length(of: samples, pen: pen, curve: curve)))
    return .stroke(Stroke(samples: samples, pen: pen, curve: curve, number: number))
  }

  private mutating func lettering(at nesting: Nesting) throws(Flaw) -> Item.Content? {
    let (text, color) = (try string(), try color())
    let outline = try list { reader throws(Flaw) -> PathElement in
      switch PathVerb(rawValue: try reader.byte()) {
      case .move: .move(to: try reader.point())
      case .line: .line(to: try reader.point())
      case .curve:
        try .curve(control1: reader.point(), control2: reader.point(), to: reader.point())
      case .close: .close
      case nil: throw Self.damaged
      }
    }
    try nesting.check(outline.hull)
    return outline.hull == .null
      ? nil : .lettering(Lettering(text: text, color: color, outline: outline))
  }

  private mutating func picture(at nesting: Nesting, allowance: Allowance) throws(Flaw)
    -> Item.Content?
  {
    let (width, height) = (Int(clamping: try unsigned()), Int(clamping: try unsigned()))
    let size = try nesting.bytes(forPictureOf: width, by: height)
    try allowance.spend(Extent(pictureBytes: size))
    let packed = try block()
    guard let plain = try? unpack(bytes[packed], limit: size), plain.count == size else {
      throw Self.damaged
    }
    var reader = ByteReader(plain, range: plain.indices)
    let pixels = try (0..<size / 4).map { _ throws(Flaw) in try reader.fixed(UInt32.self) }
    return pixels.isEmpty ? nil : .picture(Picture(width: width, height: height, pixels: pixels))
  }

  private mutating func group(at nesting: Nesting, allowance: Allowance) throws(Flaw)
    -> Item.Content?
  {
    let members = try list { reader throws(Flaw) in
      try allowance.spend(Extent(items: 1))
      return try reader.item(within: nesting, allowance: allowance)
    }.compactMap { $0 }
    return members.isEmpty ? nil : .group(members)
  }

  private mutating func point() throws(Flaw) -> Point {
    let numbers = try column(of: 2)
    return Point(x: numbers[0], y: numbers[1])
  }
}
