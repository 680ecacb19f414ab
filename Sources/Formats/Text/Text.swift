import POSIXKit

/// A text file as UTF-8, however it was saved. Every text format is read through this.
struct Text: Sendable {
  let bytes: [UInt8]
  /// The part to read: without a byte-order mark, a code fence or white space at either end.
  let body: Range<Int>

  private static let byteOrderMark: [UInt8] = [0xEF, 0xBB, 0xBF]
  private static let fence: [UInt8] = Array("```".utf8)

  /// Takes UTF-8, UTF-16 or UTF-32, with or without a mark, and anything else as Latin-1.
  init(decoding source: [UInt8]) {
    bytes = Self.transcoded(source)
    var rest = bytes.dropFirst(bytes.starts(with: Self.byteOrderMark) ? 3 : 0)
    // A tab at the start may be an empty cell, so only whole blank lines go.
    let firstLine = rest.prefix(while: \.isSpace).lastIndex(where: \.isLineEnd).map { $0 + 1 }
    rest = rest[(firstLine ?? rest.startIndex)...].droppingTrailingSpace
    // Text copied from a chat or a README brings its fence along.
    if rest.starts(with: Self.fence), rest.suffix(3).elementsEqual(Self.fence) {
      rest = rest.drop { !$0.isLineEnd }.dropLast(3)
    }
    body = rest.indices
  }

  /// The body, from its first character that is not white space.
  var content: ArraySlice<UInt8> { bytes[body].drop(while: \.isSpace) }

  /// Refuses too many samples at a glance, well before a parser would have counted so far.
  ///
  /// - Parameter marksSample: Whether three bytes in a row are what the format has once a sample.
  @inline(__always)
  func checkSampleCount(marksSample: (UInt8, UInt8, UInt8) -> Bool) throws(Flaw) {
    // Titles and annotations may look like samples. Near the limit, the parser decides.
    let most = Limits.samples + Limits.samples / 1000
    guard bytes.count > most else { return }
    let all = bytes.span
    var count = 0
    for index in 0..<all.count - 2 {
      count &+= marksSample(all[index], all[index &+ 1], all[index &+ 2]) ? 1 : 0
    }
    guard count <= most else { throw .tooManySamples }
  }

  /// Such as "line 3". A line ends with LF, CR or both.
  func place(at position: Int) -> String {
    var (line, previous): (Int, UInt8) = (1, 0)
    for byte in bytes.prefix(position) {
      if byte == "\r" || (byte == "\n" && previous != "\r") { line += 1 }
      previous = byte
    }
    return "line \(line)"
  }

  private static func transcoded(_ source: [UInt8]) -> [UInt8] {
    // Without a mark, the zeros in the first character, which is ASCII, tell the same.
    switch Array(source.prefix(4)) {
    case let head where head.count == 4 && head[2...] == [0, 0] && head[0] != 0:
      return transcoded(source, from: UTF32.self, isBigEndian: false)
    case let head where head.count == 4 && head[..<2] == [0, 0] && head[3] != 0:
      return transcoded(source, from: UTF32.self, isBigEndian: true)
    case let head where head.starts(with: [0xFF, 0xFE]) || head.dropFirst().first == 0:
      return transcoded(source, from: UTF16.self, isBigEndian: false)
    case let head where head.starts(with: [0xFE, 0xFF]) || head.first == 0:
      return transcoded(source, from: UTF16.self, isBigEndian: true)
    default:
      let isUTF8 = source.reduce(0, |) < 0x80 || (try? UTF8Span(validating: source.span)) != nil
      guard !isUTF8 else { return source }
      var result: [UInt8] = []
      result.reserveCapacity(source.count + source.count { $0 >= 0x80 })
      for byte in source { UTF8.encode(Unicode.Scalar(byte)) { result.append($0) } }
      return result
    }
  }

  private static func transcoded<Encoding: Unicode.Encoding>(
    _ source: [UInt8], from encoding: Encoding.Type, isBigEndian: Bool
  ) -> [UInt8] {
    let size = MemoryLayout<Encoding.CodeUnit>.size
    let units = (0..<source.count / size).lazy.map { index in
      (0..<size).reduce(0 as Encoding.CodeUnit) { unit, offset in
        let byte = source[index * size + (isBigEndian ? offset : size - 1 - offset)]
        return unit << 8 | Encoding.CodeUnit(byte)
      }
    }
    var result: [UInt8] = []
    result.reserveCapacity(units.count)
    _ = transcode(units.makeIterator(), from: encoding, to: UTF8.self, stoppingOnError: false) {
      result.append($0)
    }
    return result
  }
}
