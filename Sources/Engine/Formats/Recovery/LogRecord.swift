import Document
import Ink

/// Where the work in a log came from.
struct LogOrigin: Sendable {
  /// The file that the drawing was opened from or saved to.
  var path: String?
  /// The name of the log that this one takes over from.
  var predecessor: String?
}

/// An edit as a log holds it: only what it leaves behind.
struct LoggedEdit<Added: Sendable>: Sendable {
  /// Edits count from 1 as they are made. They need not stand in that order in the log.
  var serial: Int
  var removed: [Item.ID]
  var added: [Added]
  var paper: Paper?
  var fields: [String: String?] = [:]
  /// Set if the edit crops the image, or takes all cropping back.
  var crop: ImageCrop??
}

/// One step in a recovery log. docs/formats.md gives the layout.
enum LogRecord: Sendable {
  case origin(LogOrigin)
  case edit(LoggedEdit<StoredItem>)
  /// A large edit has been made, and will follow when it is ready.
  case promise(serial: Int)
  case penDown(stroke: Int, Pen, Transform)
  case samples(stroke: Int, [Sample])
  case penUp(stroke: Int)
  /// The baseline, which may take a while, is the drawing before this log with this done to it.
  case retouch(Retouch)

  static let formatLine = FormatLine("recovery", version: 3)
  static let fileExtension: String = "log"

  private enum Kind: UInt8 {
    case origin = 64
    case edit, promise, penDown, samples, penUp, retouch
  }

  /// The record in its frame.
  var bytes: [UInt8] {
    var body: [UInt8] = []
    switch self {
    case .origin(let origin):
      body.append(Kind.origin.rawValue)
      body.appendBlock((origin.path ?? "").utf8)
      body.appendBlock((origin.predecessor ?? "").utf8)
    case .edit(let edit):
      body.append(Kind.edit.rawValue)
      body.appendEdit(edit)
    case .promise(let serial):
      body.append(Kind.promise.rawValue)
      body.appendCount(serial)
    case .penDown(let stroke, let pen, let transform):
      body.append(Kind.penDown.rawValue)
      body.appendCount(stroke)
      body.appendPen(pen)
      body.appendTransform(transform)
    case .samples(let stroke, let samples):
      body.append(Kind.samples.rawValue)
      body.appendCount(stroke)
      body.appendSamples(samples)
    case .penUp(let stroke):
      body.append(Kind.penUp.rawValue)
      body.appendCount(stroke)
    case .retouch(let retouch):
      body += [Kind.retouch.rawValue, retouch.kind.rawValue]
      body.appendRect(retouch.area)
      body.appendSigned(retouch.newID.number)
    }
    return body.framed
  }

  /// Reads what follows the first byte of a record. Nil if that is no kind of a log's own.
  init?(_ kind: UInt8, from reader: inout ByteReader) throws(FormatError) {
    switch Kind(rawValue: kind) {
    case .origin: self = .origin(try reader.origin())
    case .edit: self = .edit(try reader.edit())
    case .promise: self = .promise(serial: try reader.number())
    case .penDown: self = try .penDown(stroke: reader.number(), reader.pen(), reader.transform())
    case .samples:
      self = try .samples(stroke: reader.number(), reader.samples(budget: ReadBudget()))
    case .penUp: self = .penUp(stroke: try reader.number())
    case .retouch: self = .retouch(try reader.retouch())
    case nil: return nil
    }
  }
}

extension [UInt8] {
  fileprivate mutating func appendEdit(_ edit: LoggedEdit<StoredItem>) {
    appendCount(edit.serial)
    appendFlags(
      Flags(edit.paper != nil, !edit.fields.isEmpty, edit.crop != nil, edit.crop??.area != nil))
    appendCount(edit.removed.count)
    var previous = 0
    for id in edit.removed.lazy.map(\.number) {
      appendSigned(id &- previous)
      previous = id
    }
    appendItems(edit.added)
    if let paper = edit.paper { appendBlock(paper.rawValue.utf8) }
    if !edit.fields.isEmpty { appendFields(edit.fields) }
    if let crop = edit.crop, let crop { appendCrop(crop) }
  }
}

extension ByteReader {
  mutating func origin() throws(FormatError) -> LogOrigin {
    let path = try string()
    let name = try string()
    return LogOrigin(path: path.isEmpty ? nil : path, predecessor: name.isEmpty ? nil : name)
  }

  fileprivate mutating func retouch() throws(FormatError) -> Retouch {
    guard let kind = Retouch.Kind(rawValue: try byte()) else { throw Self.damaged }
    let retouch = try Retouch(kind, rect(), newID: Item.ID(signed()))
    guard Limits.Saved.id.contains(retouch.newID.number) else { throw Self.damaged }
    return retouch
  }

  fileprivate mutating func edit() throws(FormatError) -> LoggedEdit<StoredItem> {
    let serial = try number()
    let flags = try flags(known: 4)
    var id = 0
    let removed = try list { reader throws(FormatError) in
      id &+= try reader.signed()
      return Item.ID(id)
    }
    return try LoggedEdit(
      serial: serial, removed: removed, added: items(budget: ReadBudget()),
      paper: flags[0] ? Paper(rawValue: string()) : nil, fields: flags[1] ? fields() : [:],
      crop: flags[2] ? .some(flags[3] ? crop() : nil) : .none)
  }
}
