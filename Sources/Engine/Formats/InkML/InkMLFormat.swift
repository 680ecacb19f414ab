import Document
import Ink
import POSIXKit

extension FileFormat {
  /// The W3C's Ink Markup Language.
  static let inkML = FileFormat(
    title: "InkML", extensions: ["inkml", "xml"],
    recognizes: { (try? Text(xml: $0))?.rootElement != nil },
    read: { bytes, file, pen, progress in
      try naming(file) {
        let importer = Importer(file: file, pen: pen, progress: progress)
        let reader = InkMLReader(importer: importer)
        let text = try Text(xml: bytes)
        try text.checkSampleCount { byte, _, _ in byte == "," }
        let cut = try text.parseXML(for: importer, listener: reader)
        return try reader.finish(cut: cut)
      }
    },
    write: { drawing, file, options in
      try inkMLDocument(of: drawing.strokesToWrite(to: file), progress: options.progress)
    })
}

private func inkMLDocument(of strokes: [PlacedStroke], progress: Progress) throws(Cancelled)
  -> [UInt8]
{
  var brushIDs: [String: Int] = [:]
  var brushes = ""
  let strokeBrushes = strokes.map { stroke in
    let properties = brushProperties(of: stroke)
    if let id = brushIDs[properties] { return id }
    let id = brushIDs.count
    brushIDs[properties] = id
    brushes += "    <brush xml:id=\"brush\(id)\">\n\(properties)    </brush>\n"
    return id
  }
  var bytes = Array(
    """
    <?xml version="1.0" encoding="UTF-8"?>
    <ink xmlns="http://www.w3.org/2003/InkML">
      <definitions>
    \(context(hasPressure: false))
    \(context(hasPressure: true))
    \(brushes)  </definitions>

    """.utf8)
  for (done, (stroke, brush)) in zip(strokes, strokeBrushes).enumerated() {
    try progress.reach(done, of: strokes.count)
    let hasPressure = stroke.hasPressure
    let context = contextID(hasPressure: hasPressure)
    bytes += "  <trace contextRef=\"#\(context)\" brushRef=\"#brush\(brush)\">".utf8
    for (index, sample) in stroke.samples.enumerated() {
      if index > 0 { bytes.append(ascii: ",") }
      bytes.appendExact(sample.position.x)
      bytes.append(ascii: " ")
      bytes.appendExact(sample.position.y)
      bytes.append(ascii: " ")
      bytes.appendExact(sample.time)
      guard hasPressure else { continue }
      bytes.append(ascii: " ")
      bytes.appendExact(sample.pressure ?? 0)
    }
    bytes += "</trace>\n".utf8
  }
  return bytes + "</ink>\n".utf8
}

private func contextID(hasPressure: Bool) -> String { hasPressure ? "pen" : "pointer" }

/// InkML has no pixels, so coordinates are 96ths of an inch.
private func context(hasPressure: Bool) -> String {
  let id = contextID(hasPressure: hasPressure)
  let force = hasPressure ? "\n          <channel name=\"F\" type=\"double\" max=\"1\"/>" : ""
  return """
        <context xml:id="\(id)">
          <inkSource xml:id="\(id)Source">
            <traceFormat>
              <channel name="X" type="double" units="in"/>
              <channel name="Y" type="double" units="in"/>
              <channel name="T" type="double" units="ms"/>\(force)
            </traceFormat>
            <channelProperties>
              <channelProperty channel="X" name="resolution" value="96" units="1/in"/>
              <channelProperty channel="Y" name="resolution" value="96" units="1/in"/>
            </channelProperties>
          </inkSource>
        </context>
    """
}

private func brushProperties(of placed: PlacedStroke) -> String {
  let pen = placed.stroke.pen
  let size = "value=\"\((placed.width * 25.4 / 96).decimal(places: 8))\" units=\"mm\""
  return """
          <brushProperty name="width" \(size)/>
          <brushProperty name="height" \(size)/>
          <brushProperty name="color" value="\(pen.color.withOpacity(1).css)"/>
          <brushProperty name="transparency" value="\(255 - pen.color.alpha)"/>
          <brushProperty name="ignorePressure" value="\(pen.nib.isConstant)"/>

    """
}
