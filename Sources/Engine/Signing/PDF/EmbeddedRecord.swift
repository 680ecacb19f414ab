import Document
import Formats
import Ink
import POSIXKit
import QPDFKit

/// The record of its marks that release 1.1.0 put in a signed copy. It is read and removed, and
/// never written: it let any recipient lift the signature. docs/formats.md describes it.
struct EmbeddedRecord {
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

extension EmbeddedRecord {
  /// The file with blanks in place of every record that an update holds, in any revision, so that
  /// nothing else moves. Nil if some record can go only by rewriting it.
  static func erasing(from bytes: [UInt8], parsed file: PDFFile) -> [UInt8]? {
    guard file.catalog["PieceInfo"]["Nibline"].isNull else { return nil }
    var erased = bytes
    var rest = 0
    while let mark = bytes.offset(of: "/Type /\(type)", from: rest) {
      // A signature that was made later covers it.
      guard bytes.offset(of: "/ByteRange", from: mark) == nil,
        let start = bytes[..<mark].suffix(256).ranges(of: " obj\n".utf8).last?.upperBound,
        let end = bytes.offset(of: "\nendstream\nendobj", from: mark)
      else { return nil }
      rest = end + "\nendstream".utf8.count
      let blank = Array("null".utf8) + repeatElement(UInt8(ascii: " "), count: rest - start - 4)
      erased.replaceSubrange(start..<rest, with: blank)
    }
    return erased
  }

  /// Takes it out of a file that is about to be rewritten, which drops those of updates by itself.
  static func remove(from changes: PDFChanges) {
    let catalog = changes.file.catalog
    guard !catalog["PieceInfo"]["Nibline"].isNull else { return }
    changes.dictionary(in: catalog, at: "PieceInfo").set("Nibline", to: nil)
    if catalog["PieceInfo"].keys.isEmpty { changes.touch(catalog).set("PieceInfo", to: nil) }
  }
}
