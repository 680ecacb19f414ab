import Document
import Ink
import POSIXKit
import ZlibKit

/// Where the work in a log came from.
struct LogOrigin: Sendable {
  /// The file that the drawing was opened from or saved to.
  var path: String?
  /// The name of the log that this one takes over from.
  var predecessor: String?
}

/// One step in a recovery log. docs/formats.md gives the layout.
enum LogRecord {
  case origin(LogOrigin)
  case sheet(Sheet)
  /// Some of the items that the edits start from. They may come after edits, which win over them.
  case baseline([Item], isLast: Bool)
  case edit(removed: [Item.ID], added: [Item], paper: Paper?)
  case strokeStart(Pen, Transform)
  case samples([Sample])
  case strokeEnd

  static let formatLine = FormatLine("recovery", version: 1)
  static let fileExtension: String = "log"
  /// The length before a record and the checksum after it each take this many bytes.
  fileprivate static let wordSize: Int = MemoryLayout<UInt32>.size

  private enum Kind: UInt8 {
    case origin, sheet, baseline, edit, strokeStart, samples, strokeEnd
  }

  /// The record with its length and checksum.
  var bytes: [UInt8] {
    let body = body
    var bytes: [UInt8] = []
    bytes.appendFixed(UInt32(truncatingIfNeeded: body.count))
    bytes += body
    bytes.appendFixed(checksum(of: bytes[...]))
    return bytes
  }

  private var body: [UInt8] {
    var bytes: [UInt8] = []
    switch self {
    case .origin(let origin):
      bytes.append(Kind.origin.rawValue)
      bytes.appendBlock((origin.path ?? "").utf8)
      bytes.appendBlock((origin.predecessor ?? "").utf8)
    case .sheet(let sheet):
      bytes.append(Kind.sheet.rawValue)
      bytes.appendSheet(sheet)
    case .baseline(let items, let isLast):
      bytes.append(Kind.baseline.rawValue)
      bytes.appendItems(items)
      bytes.appendFlag(isLast)
    case .edit(let removed, let added, let paper):
      bytes.append(Kind.edit.rawValue)
      bytes.appendCount(removed.count)
      for id in removed { bytes.appendSigned(id) }
      bytes.appendItems(added)
      bytes.appendBlock((paper?.rawValue ?? "").utf8)
    case .strokeStart(let pen, let transform):
      bytes.append(Kind.strokeStart.rawValue)
      bytes.appendPen(pen)
      bytes.appendTransform(transform)
    case .samples(let samples):
      bytes.append(Kind.samples.rawValue)
      bytes.appendSamples(samples)
    case .strokeEnd: bytes.append(Kind.strokeEnd.rawValue)
    }
    return bytes
  }

  fileprivate init(from reader: inout ByteReader) throws(Flaw) {
    switch Kind(rawValue: try reader.byte()) {
    case .origin:
      let (path, name) = (try reader.string(), try reader.string())
      self = .origin(
        LogOrigin(path: path.isEmpty ? nil : path, predecessor: name.isEmpty ? nil : name))
    case .sheet: self = .sheet(try reader.sheet())
    case .baseline:
      self = try .baseline(reader.items(allowance: Allowance()), isLast: reader.flag())
    case .edit:
      let removed = try reader.list { reader throws(Flaw) in try reader.signed() }
      let added = try reader.items(allowance: Allowance())
      self = .edit(removed: removed, added: added, paper: Paper(rawValue: try reader.string()))
    case .strokeStart: self = try .strokeStart(reader.pen(), reader.transform())
    case .samples: self = .samples(try reader.samples(allowance: Allowance()))
    case .strokeEnd: self = .strokeEnd
    case nil: throw ByteReader.damaged
    }
  }
}

/// The records of a log, up to where it is torn. One that is whole but unreadable is a failure.
struct LogRecords: Sequence, IteratorProtocol {
  private let bytes: [UInt8]
  private var position: Int

  init(_ bytes: [UInt8]) throws(Flaw) {
    let line = LogRecord.formatLine
    if !line.bytes.starts(with: bytes) { try line.check(bytes) }
    (self.bytes, position) = (bytes, Swift.min(line.bytes.count, bytes.count))
  }

  mutating func next() -> Result<LogRecord, Flaw>? {
    // A power cut can leave zeros at the end, and no record is empty.
    guard let length = word(at: position), length > 0 else { return nil }
    let (start, bodyStart) = (position, position + LogRecord.wordSize)
    let bodyEnd = bodyStart + Int(length)
    guard let stored = word(at: bodyEnd) else { return nil }
    position = bodyEnd + LogRecord.wordSize
    guard stored == checksum(of: bytes[start..<bodyEnd]) else {
      return .failure(Flaw("its checksum is wrong"))
    }
    var reader = ByteReader(bytes, range: bodyStart..<bodyEnd)
    return Result { () throws(Flaw) in try LogRecord(from: &reader) }
  }

  private func word(at offset: Int) -> UInt32? {
    var reader = ByteReader(bytes, range: Swift.min(offset, bytes.count)..<bytes.count)
    return try? reader.fixed(UInt32.self)
  }
}
