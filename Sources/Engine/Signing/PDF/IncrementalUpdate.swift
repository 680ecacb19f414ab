import POSIXKit
import QPDFKit

/// Writes changes after the end of a PDF, so its own bytes stay as they are (ISO 32000-1, 7.5.6).
struct IncrementalUpdate {
  private typealias Entry = (number: Int, generation: Int, offset: Int)

  /// Trailer entries that describe one cross-reference section rather than the document.
  private static let sectionKeys: [String] = [
    "XRefStm", "Type", "W", "Index", "Length", "Filter", "DecodeParms", "DL",
  ]

  private var bytes: [UInt8]
  /// Offsets count from the header, which need not be the first byte.
  private let headerOffset: Int
  /// Where the newest cross-references of the original are.
  let previousSection: Int
  private let followsTable: Bool

  /// Nil unless the file's cross-references are just where it says. A reader that has to search for
  /// objects instead may take the old version of one, from an object stream.
  init?(to original: [UInt8]) {
    let keyword = Array("startxref".utf8)
    guard let header = DocumentFormat.pdfHeaderOffset(in: original),
      let end = original.suffix(2048).ranges(of: keyword).last?.upperBound
    else { return nil }
    guard let section = original.number(at: end),
      Self.isChain(from: section, in: original, header: header)
    else { return nil }
    bytes = original
    headerOffset = header
    previousSection = section
    followsTable = original[(header + section)...].drop(while: \.isWhiteSpace)
      .starts(with: "xref".utf8)
  }

  private static func isChain(from newest: Int, in bytes: [UInt8], header: Int) -> Bool {
    var pending = [newest]
    var seen: Set<Int> = []
    while let section = pending.popLast() {
      guard section < bytes.count - header else { return false }
      guard seen.insert(section).inserted else { continue }
      let rest = bytes[(header + section)...].drop(while: \.isWhiteSpace)
      let isTable = rest.starts(with: "xref".utf8)
      // MuPDF counts offsets from the start of the file, and searches if that is not the header.
      let isStream =
        header == 0 && bytes.number(at: rest.startIndex) != nil
        && !(0x30...0x39).contains(bytes[max(rest.startIndex - 1, 0)])
        && rest.prefix(24).contains("obj".utf8)
      guard isTable || isStream,
        let end = bytes.offset(of: isTable ? "startxref" : "stream", from: rest.startIndex)
      else { return false }
      let start =
        isTable ? bytes.offset(of: "trailer", from: rest.startIndex) ?? end : rest.startIndex
      let trailer = Array(bytes[min(start, end)..<end])
      for key in ["/Prev", "/XRefStm"] {
        let earlier = trailer.offset(of: key).flatMap { trailer.number(at: $0 + key.utf8.count) }
        // MuPDF searches after a 0 too, which does no harm without object streams.
        if let earlier, earlier > 0 || bytes.offset(of: "/ObjStm") != nil {
          pending.append(earlier)
        }
      }
    }
    return true
  }

  /// The original followed by `changes`, with the same kind of cross-references that it ends with.
  consuming func appending(_ changes: PDFChanges) -> [UInt8] {
    let start = bytes.count
    bytes += "\n".utf8
    var entries: [Entry] = []
    for (reference, object) in changes.objects {
      entries.append((reference.number, reference.generation, offset))
      writeObject(entries[entries.count - 1], object, data: object.streamData(decoded: false))
    }

    let trailer = changes.file.trailer
    let size = max(trailer["Size"].integer ?? 0, (entries.last?.number ?? 0) + 1)
    for key in Self.sectionKeys { trailer.set(key, to: nil) }
    trailer.set("Prev", to: .integer(previousSection))
    // The first identifier names the document for good, and the second this version of it.
    if let permanent = trailer["ID"].elements.first {
      trailer.set("ID", to: .array([.object(permanent), .bytes(Self.digest(bytes[start...]))]))
    }
    let section = offset
    if followsTable {
      writeTable(entries, trailer: trailer, size: size)
    } else {
      writeStream(entries + [(size, 0, section)], trailer: trailer, size: size + 1)
    }
    bytes += "startxref\n\(section)\n%%EOF\n".utf8
    return bytes
  }

  private var offset: Int { bytes.count - headerOffset }

  private mutating func writeObject(_ entry: Entry, _ object: PDFObject, data: [UInt8]?) {
    bytes += "\(entry.number) \(entry.generation) obj\n".utf8
    if let data { object.dictionary.set("Length", to: .integer(data.count)) }
    bytes += object.dictionary.syntax
    if let data { bytes += Array("\nstream\n".utf8) + data + "\nendstream".utf8 }
    bytes += "\nendobj\n".utf8
  }

  private mutating func writeTable(_ entries: [Entry], trailer: PDFObject, size: Int) {
    func padded(_ value: Int, _ width: Int) -> String {
      String(repeating: "0", count: width - String(value).count) + String(value)
    }
    // Some readers take a table that does not start at object 0 for a misnumbered one.
    bytes += "xref\n0 1\n0000000000 65535 f \n".utf8
    for entry in entries {
      bytes += "\(entry.number) 1\n\(padded(entry.offset, 10)) ".utf8
      bytes += "\(padded(min(entry.generation, 65_535), 5)) n \n".utf8
    }
    trailer.set("Size", to: .integer(size))
    bytes += Array("trailer\n".utf8) + trailer.syntax + "\n".utf8
  }

  /// The last of `entries` is the stream's own.
  private mutating func writeStream(_ entries: [Entry], trailer: PDFObject, size: Int) {
    let widths = [1, 4, 2]
    let inUse = 1
    let rows = entries.flatMap { entry in
      zip([inUse, entry.offset, entry.generation], widths).flatMap { value, width in
        (0..<width).reversed().map { UInt8(truncatingIfNeeded: value >> (8 * $0)) }
      }
    }
    trailer.set("Type", to: .name("XRef"))
    trailer.set("Size", to: .integer(size))
    trailer.set("W", to: .array(widths.map(PDFValue.integer)))
    trailer.set("Index", to: .array(entries.flatMap { [.integer($0.number), .integer(1)] }))
    writeObject(entries[entries.count - 1], trailer, data: rows)
  }

  /// 128-bit FNV-1a. An identifier needs only to differ, and the same input gives the same file.
  private static func digest(_ data: ArraySlice<UInt8>) -> [UInt8] {
    let basis: UInt128 = 0x6C62_272E_07BB_0142_62B8_2175_6295_C58D
    let prime: UInt128 = 1 << 88 + 0x13B
    let hash = data.reduce(basis) { ($0 ^ UInt128($1)) &* prime }
    return (0..<16).map { UInt8(truncatingIfNeeded: hash >> (8 * $0)) }
  }
}

extension [UInt8] {
  /// The whole number that comes next, after any white space.
  fileprivate func number(at position: Int) -> Int? {
    let digits = self[position...].drop(while: \.isWhiteSpace).prefix { (0x30...0x39).contains($0) }
    return Int(String(decoding: digits, as: UTF8.self))
  }
}
