import ZlibKit

/// Takes apart a PDF that Cairo has just made, so that its pages can be drawn in another.
///
/// It knows only how Cairo lays a file out. A general reader would be libqpdf, which export does
/// without.
struct CairoPages {
  private var source = PDFObjects()
  /// The number of the one node of the page tree.
  private var tree: Int?

  init(_ file: [UInt8]) {
    var rest = file[...]
    while let head = rest.find(" 0 obj\n") {
      let number = Self.numbers(in: rest[..<head.lowerBound].suffix(12)).last ?? 0
      rest = rest[head.upperBound...]
      guard var end = rest.find("\nendobj\n")?.lowerBound else { return }
      if Self.parts(of: rest[..<end]).data != nil {
        end = rest.find("endstream\nendobj\n").map { $0.lowerBound + 9 } ?? end
      }
      take(rest[..<end], number: number)
      rest = rest[end...]
    }
  }

  /// Each page as a form with the given `entries`, among just the objects that the forms need.
  func forms(entries: String) -> (objects: PDFObjects, forms: [Int])? {
    var objects = PDFObjects()
    func copy(_ body: [UInt8]?, as number: Int) {
      guard let body, objects[number] == nil else { return }
      objects[number] = body
      for next in Self.references(in: Self.parts(of: body[...]).syntax) {
        copy(source[next], as: next)
      }
    }
    guard let tree = tree.flatMap({ source[$0] }) else { return nil }
    var forms: [Int] = []
    for number in Self.references(in: tree[...]) {
      guard let page = source[number], let form = Self.number(after: "/Contents", in: page[...]),
        let resources = Self.number(after: "/Resources", in: page[...]),
        let content = source[form], content.starts(with: "<<".utf8)
      else { return nil }
      let head = "<</Type/XObject/Subtype/Form/Resources \(resources) 0 R\(entries)"
      copy(Array(head.utf8) + content.dropFirst(2), as: form)
      forms.append(form)
    }
    return (objects, forms)
  }

  /// From version 1.18 on, Cairo packs small objects into streams.
  private mutating func take(_ body: ArraySlice<UInt8>, number: Int) {
    let (syntax, data) = Self.parts(of: body)
    source[number] = Array(body)
    if syntax.starts(with: "<< /Type /Pages".utf8) { tree = number }
    guard syntax.starts(with: "<< /Type /ObjStm".utf8), let data,
      let first = Self.number(after: "/First", in: syntax),
      let members = try? unpack(data, limit: 1 << 30), first <= members.count
    else { return }
    let index = Self.numbers(in: members[..<first])
    for entry in stride(from: 1, to: index.count, by: 2) {
      let end = entry + 2 < index.count ? first + index[entry + 2] : members.count
      take(members.prefix(end).dropFirst(first + index[entry]), number: index[entry - 1])
    }
  }

  private static func parts(of body: ArraySlice<UInt8>) -> (
    syntax: ArraySlice<UInt8>, data: ArraySlice<UInt8>?
  ) {
    guard let keyword = body.find("\nstream\n") else { return (body, nil) }
    return (body[..<keyword.lowerBound], body[keyword.upperBound...])
  }

  private static func references(in syntax: ArraySlice<UInt8>) -> [Int] {
    syntax.ranges(of: " 0 R".utf8).compactMap {
      numbers(in: syntax[..<$0.lowerBound].suffix(12)).last
    }
  }

  private static func number(after key: String, in syntax: ArraySlice<UInt8>) -> Int? {
    syntax.find(key).flatMap {
      numbers(in: syntax[$0.upperBound...].prefix(12)).first
    }
  }

  private static func numbers(in text: ArraySlice<UInt8>) -> [Int] {
    text.split { !(0x30...0x39).contains($0) }.compactMap {
      Int(String(decoding: $0, as: UTF8.self))
    }
  }
}

extension ArraySlice<UInt8> {
  /// Like `firstRange(of:)`, which is too slow for the megabytes of a picture.
  fileprivate func find(_ text: String) -> Range<Int>? {
    let wanted = Array(text.utf8)
    let start = indices.first { self[$0] == wanted[0] && self[$0...].starts(with: wanted) }
    return start.map { $0..<$0 + wanted.count }
  }
}
