import ZlibKit

/// The numbered objects of a new PDF file (ISO 32000-1, 7.5).
struct PDFObjects {
  /// By number. Object 0 is never used.
  private var bodies: [[UInt8]?] = [nil]

  subscript(number: Int) -> [UInt8]? {
    get { bodies.indices.contains(number) ? bodies[number] : nil }
    set {
      bodies += repeatElement(nil, count: max(number + 1 - bodies.count, 0))
      bodies[number] = newValue
    }
  }

  /// Gives the new object's number.
  mutating func add(_ syntax: String) -> Int {
    bodies.append(Array(syntax.utf8))
    return bodies.count - 1
  }

  mutating func addStream(_ parts: [PackedPart]) -> Int {
    let trailer = PackedPart.trailer(after: parts)
    let length = parts.reduce(PackedPart.header.count + trailer.count) { $0 + $1.bytes.count }
    var body = "<</Filter/FlateDecode/Length \(length)>>\nstream\n".utf8 + PackedPart.header
    body.reserveCapacity(body.count + length + 16)
    for part in parts { body += part.bytes }
    body += trailer + "\nendstream".utf8
    bodies.append(body)
    return bodies.count - 1
  }

  func file(catalog: Int, information: Int) -> [UInt8] {
    // The bytes above 127 tell programs that the file is not text.
    var file = "%PDF-1.5\n%".utf8 + [0xE2, 0xE3, 0xCF, 0xD3, 0x0A] as [UInt8]
    file.reserveCapacity(bodies.reduce(256) { $0 + ($1?.count ?? 0) + 48 })
    var table = "xref\n0 \(bodies.count)\n0000000000 65535 f \n"
    for (number, body) in bodies.enumerated().dropFirst() {
      table += "\(String(10_000_000_000 + file.count).dropFirst()) 00000 n \n"
      file += "\(number) 0 obj\n".utf8
      file += body ?? Array("null".utf8)
      file += "\nendobj\n".utf8
    }
    let trailer = "<</Size \(bodies.count)/Root \(catalog) 0 R/Info \(information) 0 R>>"
    file += "\(table)trailer\n\(trailer)\nstartxref\n\(file.count)\n%%EOF\n".utf8
    return file
  }
}
