import POSIXKit

/// A position in UTF-8 text, and the steps that every text format takes through it.
struct TextScanner {
  let bytes: [UInt8]
  var position: Int
  private let end: Int

  init(_ bytes: [UInt8], range: Range<Int>? = nil) {
    self.bytes = bytes
    position = range?.lowerBound ?? 0
    end = range?.upperBound ?? bytes.count
  }

  init(_ text: Text) {
    self.init(text.bytes, range: text.body)
  }

  /// The byte at the position; nil at the end.
  var current: UInt8? { position < end ? bytes[position] : nil }
  var isAtEnd: Bool { position >= end }

  /// The word at the position, for a message.
  var foundText: String {
    isAtEnd ? localized("the end") : bytes[position..<end].prefix(64).prefix { !$0.isSpace }.quoted
  }

  /// Steps over `character` if it is next.
  @inline(__always) mutating func take(_ character: ASCII) -> Bool {
    guard current == character else { return false }
    position += 1
    return true
  }

  @inline(__always) mutating func skip(while matches: (UInt8) -> Bool) {
    var index = position
    while index < end, matches(bytes[index]) { index += 1 }
    position = index
  }

  @inline(__always) mutating func skipSpace() { skip { $0.isSpace } }

  /// Reads a decimal number, rounded as `Double(_: String)` does. Without one, it stays put.
  ///
  /// It is ours for speed: measured on coordinates, it takes 19 ns where `g_ascii_strtod` takes 68
  /// and `Double(_:)` 123. Neither of those reads a decimal comma.
  mutating func number(decimalMark: ASCII = ".") -> Double? {
    let start = position
    let isNegative = take("-")
    if !isNegative { _ = take("+") }
    var mantissa = 0
    let wholeDigits = digits(into: &mantissa)
    let decimals = take(decimalMark) ? digits(into: &mantissa) : 0
    guard wholeDigits + decimals > 0 else {
      position = start
      return nil
    }
    let power = exponent() - decimals
    if wholeDigits + decimals <= Self.mostDigits, let value = Double(mantissa, timesTenTo: power) {
      return isNegative ? -value : value
    }
    let pointed = bytes[start..<position].map { $0 == decimalMark ? UInt8(ascii: ".") : $0 }
    return Double(pointed[...].string)
  }

  /// So many always fit an `Int`.
  private static var mostDigits: Int { 18 }

  /// Appends digits to `value`, which wraps if they are too many, and counts them.
  private mutating func digits(into value: inout Int) -> Int {
    let start = position
    var index = start
    while index < end, bytes[index].isDigit {
      value = value &* 10 &+ Int(bytes[index] & 0xF)
      index += 1
    }
    position = index
    return index - start
  }

  private mutating func exponent() -> Int {
    let start = position
    guard take("e") || take("E") else { return 0 }
    let isNegative = take("-")
    if !isNegative { _ = take("+") }
    var value = 0
    let count = digits(into: &value)
    if count == 0 { position = start }
    // Any size that is too large for the quick conversion will do.
    return count > 4 ? .max / 2 : isNegative ? -value : value
  }
}
