import Document
import POSIXKit
import ZlibKit

// Format 1 of the recovery log, which is only read. Its edits stand in order and hold their content.

let version1LogLine = FormatLine("recovery", version: 1)

private enum Kind: UInt8 {
  case origin, sheet, baseline, edit, penDown, samples, penUp
}

func readVersion1Log(_ bytes: [UInt8], take: (LogEvent) -> Void) {
  let wordSize = MemoryLayout<UInt32>.size
  func word(at offset: Int) -> UInt32? {
    var reader = ByteReader(bytes, range: min(offset, bytes.count)..<bytes.count)
    return try? reader.fixed(UInt32.self)
  }
  var start = version1LogLine.bytes.count
  // A power cut can leave zeros at the end, and no record is empty.
  while let length = word(at: start), length > 0,
    let stored = word(at: start + wordSize + Int(length))
  {
    let body = start + wordSize..<start + wordSize + Int(length)
    var reader = ByteReader(bytes, range: body)
    do throws(FormatError) {
      guard stored == checksum(of: bytes[start..<body.upperBound]) else {
        throw FormatError(localized("its checksum is wrong"))
      }
      try reader.version1Events(serial: start).forEach(take)
    } catch {
      take(.loss(error))
    }
    start = body.upperBound + wordSize
  }
  // This format cannot tell a torn end from a damaged length with more records behind it.
  if bytes[start...].contains(where: { $0 != 0 }) {
    take(.loss(FormatError(localized("it ends within a record"))))
  }
}

extension ByteReader {
  fileprivate mutating func version1Events(serial: Int) throws(FormatError) -> [LogEvent] {
    switch Kind(rawValue: try byte()) {
    case .origin: return [.origin(try origin())]
    case .sheet: return [.sheet(try sheet())]
    case .baseline: return try [.baseline(version1Items())] + (flag() ? [.baselineEnd] : [])
    case .edit:
      let removed = try list { reader throws(FormatError) in Item.ID(try reader.signed()) }
      let edit = try LoggedEdit(
        serial: serial, removed: removed, added: version1Items(), paper: Paper(rawValue: string()))
      return [.edit(edit)]
    case .penDown: return [try .penDown(stroke: 0, pen(), transform())]
    case .samples: return [.samples(stroke: 0, try samples(budget: ReadBudget()))]
    case .penUp: return [.penUp(stroke: 0)]
    case nil: throw Self.damaged
    }
  }
}
