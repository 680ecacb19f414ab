import Document
import Ink
import POSIXKit

extension FileFormat {
  /// A trace: one raw sample a row.
  package static let csv = FileFormat(
    title: "CSV trace", extensions: ["csv", "tsv", "txt"],
    recognizes: { head in
      guard var rows = try? RowScanner(Text(ascii: head)) else { return false }
      return (try? CSVHeader(findingIn: &rows)) != nil
    },
    read: { bytes, file, pen, progress in
      let text = try naming(file) { try Text(ascii: bytes) }
      return try CSVReader.read(text, into: Importer(file: file, pen: pen, progress: progress))
    },
    write: { drawing, file, options in
      var bytes = Array("stroke,t,x,y,pressure\n".utf8)
      let strokes = try drawing.strokesToWrite(to: file)
      for (index, stroke) in strokes.enumerated() {
        try options.progress.reach(index, of: strokes.count)
        let label = Array("\(stroke.number),".utf8)
        for sample in stroke.samples { bytes.appendRow(label, sample) }
      }
      return bytes
    })
}

/// The finished centre lines as `stroke,x,y,width`, flattened to within 0.01 px.
package func centerLineCSV(
  _ drawing: Drawing, namingShapes: Bool = false, progress: Progress = Progress()
) throws(Cancelled)
  -> [UInt8]
{
  // Rounding the numbers takes the rest of the hundredth.
  let tolerance = 0.0099
  let places = 4
  var bytes = Array("stroke,x,y,width\(namingShapes ? ",shape" : "")\n".utf8)
  var discs: [Disc] = []
  let strokes = drawing.placedStrokes
  for (index, placed) in strokes.enumerated() {
    try progress.reach(index, of: strokes.count)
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
      if namingShapes { bytes += ",\(placed.kind?.rawValue ?? "")".utf8 }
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
