import Document
import Ink
import POSIXKit

extension FileFormat {
  /// What `toData()` of the signature_pad library gives, from version 2 on.
  static let signaturePad = FileFormat(
    title: "signature_pad JSON", extensions: ["json"],
    recognizes: { head in
      guard var json = try? JSONScanner(Text(ascii: head)) else { return false }
      guard (try? json.open("[", expecting: "")) != nil else { return false }
      return json.peek() == "{" || json.peek() == "[" || json.peek() == "]"
    },
    read: { bytes, file, pen, progress in
      let text = try naming(file) { try Text(ascii: bytes) }
      return try SignaturePadReader.read(
        text, into: Importer(file: file, pen: pen, progress: progress))
    },
    write: { drawing, file, options in
      var bytes = Array("[".utf8)
      let strokes = try drawing.strokesToWrite(to: file)
      for (index, stroke) in strokes.enumerated() {
        try options.progress.reach(index, of: strokes.count)
        bytes += (index == 0 ? "\n" : ",\n").utf8
        bytes.appendPointGroup(stroke)
      }
      return bytes + "\n]\n".utf8
    })
}

extension [UInt8] {
  /// In the shape of versions 4 and 5, whose sizes are radii.
  fileprivate mutating func appendPointGroup(_ placed: PlacedStroke) {
    let pen = placed.stroke.pen
    let radius = placed.width / 2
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
