import Document
import Formats
import Ink
import QPDFKit

/// What a signed copy keeps so that its marks can be taken up again. docs/signing.md describes it.
struct CorrectionRecord {
  private static let type: String = "NiblineMarks"
  private static let version: Int = 1

  private let file: PDFFile
  private let stream: PDFObject

  /// Nil if the file has none, or has been changed since by another program.
  init?(in file: PDFFile, bytes: [UInt8]) {
    self.file = file
    // An update ends with it, or with it and the cross-references.
    let size = (file.trailer["Size"].integer ?? 0).clamped(to: 0...Int(Int32.max))
    let candidates =
      [size - 1, size - 2].filter { $0 > 0 }.map { file[.init(number: $0, generation: 0)] }
      + [file.catalog["PieceInfo"]["Nibline"]["Private"]]
    let found = candidates.first { stream in
      stream.dictionary["Type"].name == Self.type
        && stream.dictionary["Version"].integer == Self.version
        && Self.isCurrent(stream.dictionary, in: file, bytes: bytes)
    }
    guard let found else { return nil }
    stream = found
  }

  private static func isCurrent(_ record: PDFObject, in file: PDFFile, bytes: [UInt8]) -> Bool {
    guard let length = record["OriginalLength"].integer else {
      let written = file.catalog["PieceInfo"]["Nibline"]["LastModified"].text
      return file.trailer["Prev"].isNull && written == file.trailer["Info"]["ModDate"].text
    }
    guard (1..<bytes.count).contains(length) else { return false }
    let section = IncrementalUpdate(to: Array(bytes[..<length]))?.previousSection
    return section != nil && section == file.trailer["Prev"].integer
  }

  /// The marks, on the sheet.
  func items(name: String) throws -> [Item] {
    try readDrawing(from: stream.streamData(decoded: true) ?? [], file: name, format: .nibline)
      .drawing.items
  }

  var values: [String: String] {
    let pairs = stream.dictionary["Values"].elements.map { $0.elements.compactMap(\.text) }
    return Dictionary(pairs.filter { $0.count == 2 }.map { ($0[0], $0[1]) }) { $1 }
  }

  /// The document without the marks. It spoils the parsed file.
  func original(from bytes: [UInt8]) throws -> [UInt8] {
    if let length = stream.dictionary["OriginalLength"].integer { return Array(bytes[..<length]) }
    for pair in stream.dictionary["Before"].elements.map(\.elements) where pair.count == 2 {
      if let reference = pair[0].reference { file.replace(reference, with: pair[1]) }
    }
    return try file.rewritten(keepingEncryption: true)
  }
}

extension CorrectionRecord {
  /// The way back from a signed copy to its original.
  enum Origin {
    /// The original is the start of the copy.
    case prefix(length: Int)
    /// The copy is rewritten, so it keeps what the altered objects were in this untouched parse.
    case rewritten(PDFFile)
  }

  /// Call it last. A drawing too large to store leaves no record, and the copy is whole without.
  static func add(items: [Item], values: [String: String], origin: Origin, to changes: PDFChanges) {
    let drawing = Drawing(items: items.reducedToShapes(tolerance: InkForms.tolerance))
    guard let data = try? FileFormat.nibline.bytes(of: drawing, file: "") else { return }
    let pairs = values.sorted { $0.key < $1.key }.map { PDFValue.array([.text($0), .text($1)]) }
    var entries: [String: PDFValue] = [
      "Type": .name(type), "Version": .integer(version), "Values": .array(pairs),
    ]
    switch origin {
    case .prefix(let length):
      // Nothing refers to it, so it is no change to a certified file, and any rewriting drops it.
      entries["OriginalLength"] = .integer(length)
      _ = changes.addStream(data, entries: entries)
    case .rewritten(let untouched):
      let piece = changes.dictionary(in: changes.file.catalog, at: "PieceInfo", "Nibline")
      var copier = ObjectCopier(into: changes.file, references: .keeping)
      let before = changes.objects.compactMap { reference, object -> PDFValue? in
        let old = untouched[reference]
        guard old.isDictionary || old.isArray else { return nil }
        return .array([.object(object), .object(copier.copy(old))])
      }
      entries["Before"] = .array(before)
      piece.set("LastModified", to: changes.file.trailer["Info"]["ModDate"].text.map(PDFValue.text))
      piece.set("Private", to: .object(changes.addStream(data, entries: entries)))
    }
  }
}
