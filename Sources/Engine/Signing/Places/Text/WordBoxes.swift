import Ink

/// Reads what `pdftotext -bbox` prints. That is not always XML: words may hold control characters.
struct WordBoxes {
  private static let entities: [(name: [UInt8], byte: UInt8)] = [
    ("&amp;", "&"), ("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&apos;", "'"),
  ].map { (name: String, scalar: Unicode.Scalar) in (Array(name.utf8), UInt8(ascii: scalar)) }

  /// Each page's words in the order in which they are drawn, and the longer side of the page.
  private(set) var pages: [(longSide: Double, words: [Word])] = []
  private let bytes: [UInt8]
  private var position: Int = 0

  init(_ bytes: [UInt8]) {
    self.bytes = bytes
    while skip(past: "<") {
      if bytes[position...].starts(with: "word ".utf8) {
        readWord()
      } else if bytes[position...].starts(with: "page ".utf8) {
        pages.append((max(attribute(), attribute()), []))
      }
    }
  }

  private mutating func readWord() {
    let box = Rect(minX: attribute(), minY: attribute(), maxX: attribute(), maxY: attribute())
    guard skip(past: ">"), !pages.isEmpty else { return }
    let word = Word(text: text(), box: box)
    // Some programs make print bold by drawing it twice.
    let last = pages[pages.count - 1].words.last
    let isRepeat = last?.box.contains(box.center) == true && last?.text == word.text
    if !box.isEmpty, !word.text.isEmpty, !isRepeat { pages[pages.count - 1].words.append(word) }
  }

  private mutating func skip(past mark: Unicode.Scalar) -> Bool {
    let mark = UInt8(ascii: mark)
    while position < bytes.count {
      position += 1
      if bytes[position - 1] == mark { return true }
    }
    return false
  }

  /// The next quoted decimal number.
  private mutating func attribute() -> Double {
    guard skip(past: "\"") else { return 0 }
    let start = position
    guard skip(past: "\""), position - start < 20 else { return 0 }
    var digits: Double = 0
    var divisor: Double = 0
    for byte in bytes[start..<position - 1] {
      if byte == UInt8(ascii: ".") { divisor = 1 }
      guard (UInt8(ascii: "0")...UInt8(ascii: "9")).contains(byte) else { continue }
      digits = digits * 10 + Double(byte - UInt8(ascii: "0"))
      divisor *= 10
    }
    return (bytes[start] == UInt8(ascii: "-") ? -digits : digits) / max(divisor, 1)
  }

  /// Up to the next tag, with each run of blanks as one space, and none at the start.
  private mutating func text() -> String {
    let start = position
    var isPlain = true
    while position < bytes.count, bytes[position] != UInt8(ascii: "<") {
      isPlain = isPlain && (0x21..<0x7F).contains(bytes[position]) && bytes[position] != 0x26
      position += 1
    }
    if isPlain { return String(decoding: bytes[start..<position], as: UTF8.self) }
    var text = String.UnicodeScalarView()
    for scalar in Self.unescaped(bytes[start..<position]).unicodeScalars {
      if scalar.value > 0x20, !scalar.properties.isWhitespace {
        text.append(scalar)
      } else if text.last ?? " " != " " {
        text.append(" ")
      }
    }
    return String(text)
  }

  private static func unescaped(_ escaped: ArraySlice<UInt8>) -> String {
    var rest = escaped
    var plain: [UInt8] = []
    while let first = rest.first {
      let entity = first == 0x26 ? entities.first { rest.starts(with: $0.name) } : nil
      plain.append(entity?.byte ?? first)
      rest = rest.dropFirst(entity?.name.count ?? 1)
    }
    return String(decoding: plain, as: UTF8.self)
  }
}
