import Document
import Ink

extension FileFormat {
  /// What `toData()` of the signature_pad library gives, from version 2 on.
  static let signaturePad = FileFormat(
    title: "signature_pad JSON", extensions: ["json"],
    recognizes: { head in
      var json = JSONScanner(Text(decoding: head))
      guard (try? json.open("[", expecting: "")) != nil else { return false }
      return json.peek() == "{" || json.peek() == "[" || json.peek() == "]"
    },
    read: { bytes, file, pen in
      try SignaturePadReader.read(Text(decoding: bytes), into: Importer(file: file, pen: pen))
        .finish()
    },
    write: { drawing, file, _ in
      var bytes = Array("[".utf8)
      for (index, stroke) in try drawing.strokesToWrite(to: file).enumerated() {
        bytes += (index == 0 ? "\n" : ",\n").utf8
        bytes.appendPointGroup(stroke)
      }
      return bytes + "\n]\n".utf8
    })
}

extension [UInt8] {
  /// In the shape of versions 4 and 5, whose sizes are radii.
  fileprivate mutating func appendPointGroup(_ placed: PlacedStroke) {
    let (pen, radius) = (placed.stroke.pen, placed.width / 2)
    let spread = pen.nib.isConstant ? 0 : radius / 2
    self += #"{"penColor":"\#(pen.color.css)""#.utf8
    appendMember(#","dotSize":"#, radius)
    appendMember(#","minWidth":"#, radius - spread)
    appendMember(#","maxWidth":"#, radius + spread)
    self += #","velocityFilterWeight":0.7,"compositeOperation":"source-over","points":["#.utf8
    for (index, sample) in placed.samples.enumerated() {
      appendMember(index == 0 ? #"{"x":"# : #",{"x":"#, sample.position.x)
      appendMember(#","y":"#, sample.position.y)
      appendMember(#","time":"#, sample.time)
      appendMember(#","pressure":"#, sample.pressure ?? 0)
      append(ascii: "}")
    }
    self += "]}".utf8
  }

  private mutating func appendMember(_ lead: String, _ value: Double) {
    self += lead.utf8
    appendExact(value)
  }
}
