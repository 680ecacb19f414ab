import Document
import Ink

extension FileFormat {
  /// A trace: one raw sample a row.
  package static let csv = FileFormat(
    title: "CSV trace", extensions: ["csv", "tsv", "txt"],
    recognizes: { head in
      var rows = RowScanner(Text(decoding: head))
      return (try? CSVHeader(findingIn: &rows)) != nil
    },
    read: { bytes, file, pen in
      try CSVReader.read(Text(decoding: bytes), into: Importer(file: file, pen: pen)).finish()
    },
    write: { drawing, file, _ in
      var bytes = Array("stroke,t,x,y,pressure\n".utf8)
      for stroke in try drawing.strokesToWrite(to: file) {
        let label = Array("\(stroke.number),".utf8)
        for sample in stroke.samples { bytes.appendRow(label, sample) }
      }
      return bytes
    })
}

/// The finished centre lines as `stroke,x,y,width`, flattened to within 0.01 px.
package func centerLineCSV(_ drawing: Drawing, shapes: [String]? = nil) -> [UInt8] {
  // Rounding the numbers takes the rest of the hundredth.
  let (tolerance, places) = (0.0099, 4)
  var bytes = Array("stroke,x,y,width\(shapes == nil ? "" : ",shape")\n".utf8)
  var discs: [Disc] = []
  for (index, placed) in drawing.placedStrokes.enumerated() {
    discs.removeAll(keepingCapacity: true)
    placed.stroke.curve.segments.flatten(
      into: &discs, tolerance: tolerance, transform: placed.transform)
    let label = Array("\(placed.number),".utf8)
    for disc in discs {
      bytes += label
      bytes.appendDecimal(disc.center.x, places: places)
      bytes.append(ascii: ",")
      bytes.appendDecimal(disc.center.y, places: places)
      bytes.append(ascii: ",")
      bytes.appendDecimal(disc.radius * 2, places: places)
      if let shapes { bytes += ",\(shapes[index])".utf8 }
      bytes.append(ascii: "\n")
    }
  }
  return bytes
}

extension [UInt8] {
  fileprivate mutating func appendRow(_ label: [UInt8], _ sample: Sample) {
    self += label
    appendExact(sample.time)
    append(ascii: ",")
    appendExact(sample.position.x)
    append(ascii: ",")
    appendExact(sample.position.y)
    append(ascii: ",")
    if let pressure = sample.pressure { appendExact(pressure) }
    append(ascii: "\n")
  }
}
