import Document
import POSIXKit
import ZlibKit

extension FileFormat {
  /// Nibline's own format, which keeps everything. docs/formats.md gives the layout.
  package static let nibline = FileFormat(
    title: "Nibline drawing", extensions: ["nibline"],
    recognizes: { formatLine.starts($0[...]) },
    read: { bytes, file, _, _ in
      try naming(file) { ReadResult(drawing: try decode(bytes), hasStoredCurves: true) }
    },
    write: { drawing, file, _ in try naming(file) { try encode(drawing) } })
}

private let formatLine = FormatLine("drawing", version: 1)

private func encode(_ drawing: Drawing) throws(Flaw) -> [UInt8] {
  let items = drawing.items
  var extent = Extent()
  for item in items { extent += try Extent(of: item) }
  try extent.check()

  var bytes = formatLine.bytes
  bytes.appendFixed(UInt32(extent.samples))
  bytes.appendFixed(UInt32(extent.segments))
  bytes.appendSheet(drawing.sheet)
  bytes.appendItems(items)
  bytes.appendFixed(checksum(of: bytes[...]))
  guard bytes.count <= Limits.fileSize else {
    throw Flaw("the drawing is larger than the limit of \(sizeText(Limits.fileSize))")
  }
  return bytes
}

private func decode(_ bytes: [UInt8]) throws(Flaw) -> Drawing {
  try formatLine.check(bytes)
  let bodyEnd = max(bytes.count - MemoryLayout<UInt32>.size, formatLine.bytes.count)
  var trailer = ByteReader(bytes, range: bodyEnd..<bytes.count)
  guard (try? trailer.fixed(UInt32.self)) == checksum(of: bytes[..<bodyEnd]) else {
    throw Flaw("the file is damaged or cut short: its checksum is wrong")
  }
  var reader = ByteReader(bytes, range: formatLine.bytes.count..<bodyEnd)
  // The totals come first so that too large a drawing is refused before any of it is unpacked.
  try Extent(samples: Int(reader.fixed(UInt32.self)), segments: Int(reader.fixed(UInt32.self)))
    .check()
  let (sheet, items) = (try reader.sheet(), try reader.items(allowance: Allowance()))
  let drawing = sheet.holding(items)
  guard reader.remaining == 0, drawing.count == items.count else { throw ByteReader.damaged }
  return drawing
}
