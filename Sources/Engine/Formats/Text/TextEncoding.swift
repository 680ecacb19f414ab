/// The encodings in which text is read, by the names that iconv and expat know.
enum TextEncoding: String {
  case utf8 = "UTF-8"
  case utf16LittleEndian = "UTF-16LE"
  case utf16BigEndian = "UTF-16BE"
  case utf32LittleEndian = "UTF-32LE"
  case utf32BigEndian = "UTF-32BE"
  case latin1 = "ISO-8859-1"

  static let utf8Mark: [UInt8] = [0xEF, 0xBB, 0xBF]

  /// Without a byte-order mark, the zeros in the first character, which is ASCII, tell the same.
  init(of source: [UInt8]) {
    self =
      switch Array(source.prefix(4)) {
      case let head where head.starts(with: Self.utf8Mark): .utf8
      case let head where head.count == 4 && head[2...] == [0, 0] && head[0] != 0:
        .utf32LittleEndian
      case let head where head.count == 4 && head[..<2] == [0, 0] && head[3] != 0: .utf32BigEndian
      case let head where head.starts(with: [0xFF, 0xFE]) || head.dropFirst().first == 0:
        .utf16LittleEndian
      case let head where head.starts(with: [0xFE, 0xFF]) || head.first == 0: .utf16BigEndian
      default: (try? UTF8Span(validating: source.span)) != nil ? .utf8 : .latin1
      }
  }
}
