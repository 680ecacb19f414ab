/// A document's XMP metadata, edited in place so that all the rest keeps its bytes.
///
/// It knows properties by their usual prefixes, which PDF/A and PDF/UA prescribe.
struct XMPPacket {
  private(set) var bytes: [UInt8]

  init(_ bytes: [UInt8]) {
    self.bytes = bytes
  }

  /// The first value of a simple property, such as `pdfaid:part`.
  func value(of name: String) -> String? {
    property(name, from: 0).map { String(decoding: bytes[$0.value], as: UTF8.self) }
  }

  /// Says when the document last changed. False, with nothing done, if this is not RDF in UTF-8.
  mutating func setModificationDate(_ date: String) -> Bool {
    guard bytes.contains("</rdf:RDF".utf8) else { return false }
    let names = ["ModifyDate", "MetadataDate"]
    var edited = self
    for name in names {
      edited.remove("xmp:\(name)")
      edited.remove("xap:\(name)")
    }
    guard let end = edited.bytes.ranges(of: "</rdf:RDF".utf8).last?.lowerBound else { return false }
    // Every description has to be about the same thing.
    let subject = (value(of: "rdf:about") ?? "").replacing("\"", with: "&quot;")
    let description =
      "<rdf:Description rdf:about=\"\(subject)\" xmlns:xmp=\"http://ns.adobe.com/xap/1.0/\">"
      + names.map { "<xmp:\($0)>\(date)</xmp:\($0)>" }.joined() + "</rdf:Description>\n"
    edited.bytes.insert(contentsOf: description.utf8, at: end)
    self = edited
    return true
  }

  private mutating func remove(_ name: String) {
    var kept: [UInt8] = []
    var position = 0
    while let whole = property(name, from: position)?.whole, whole.lowerBound >= position {
      kept += bytes[position..<whole.lowerBound]
      position = whole.upperBound
    }
    bytes = kept + bytes[position...]
  }

  /// The next place where a property is written, as an element or as an attribute.
  private func property(_ name: String, from start: Int) -> (whole: Range<Int>, value: Range<Int>)?
  {
    var position = start
    while let found = bytes[position...].firstRange(of: name.utf8) {
      position = found.upperBound
      guard found.lowerBound > 0, let next = bytes[position...].first else { continue }
      let before = bytes[found.lowerBound - 1]
      if before == UInt8(ascii: "<"), next.isWhiteSpace || ">/".utf8.contains(next) {
        return element(from: found.lowerBound - 1)
      }
      let rest = bytes[position...].drop(while: \.isWhiteSpace)
      guard before.isWhiteSpace, rest.first == UInt8(ascii: "=") else { continue }
      let quoted = rest.dropFirst().drop(while: \.isWhiteSpace)
      guard let quote = quoted.first, "\"'".utf8.contains(quote),
        let end = quoted.dropFirst().firstIndex(of: quote)
      else { return nil }
      return (found.lowerBound..<end + 1, quoted.startIndex + 1..<end)
    }
    return nil
  }

  private func element(from start: Int) -> (whole: Range<Int>, value: Range<Int>)? {
    guard let tagEnd = bytes[start...].firstIndex(of: UInt8(ascii: ">")) else { return nil }
    if bytes[tagEnd - 1] == UInt8(ascii: "/") { return (start..<tagEnd + 1, tagEnd..<tagEnd) }
    guard let closing = bytes[tagEnd...].firstIndex(of: UInt8(ascii: "<")),
      bytes[closing...].starts(with: "</".utf8),
      let end = bytes[closing...].firstIndex(of: UInt8(ascii: ">"))
    else { return nil }
    return (start..<end + 1, tagEnd + 1..<closing)
  }
}
