import POSIXKit

/// Reads JSON a value at a time and builds no tree, so memory follows the ink and not the text.
///
/// It forgives what hand editing leaves: comments, and a comma after the last member.
struct JSONScanner {
  var scanner: TextScanner
  private var depth: Int = 0

  init(_ text: Text) {
    scanner = TextScanner(text)
  }

  /// Whether the text ends, with something still open, here or within the word that starts here.
  var isCutShort: Bool {
    let rest = scanner.bytes[scanner.position...].droppingTrailingSpace
    return (1...Limits.nesting).contains(depth)
      && !rest.contains { $0.isSpace || $0 == "," || $0 == "]" || $0 == "}" }
  }

  /// The first byte of whatever comes next.
  @inline(__always) mutating func peek() -> UInt8? {
    scanner.skipSpace()
    while scanner.current == "/", skipComment() { scanner.skipSpace() }
    return scanner.current
  }

  /// Steps into an array or object. Call `hasNext(before:)` ahead of each member.
  mutating func open(_ bracket: ASCII, expecting what: @autoclosure () -> String)
    throws(FormatError)
  {
    guard peek() == bracket else { throw unexpected(what()) }
    scanner.position += 1
    depth += 1
    guard depth <= Limits.nesting else { throw .tooDeep }
  }

  /// Whether another member follows; if not, steps out over `bracket`.
  mutating func hasNext(before bracket: ASCII) -> Bool {
    guard peek() == bracket else { return true }
    scanner.position += 1
    depth -= 1
    return false
  }

  /// Steps over the comma after a member, which the last one does not need.
  mutating func endMember(before bracket: ASCII) throws(FormatError) {
    guard peek() == bracket || scanner.take(",") else {
      throw unexpected(localized("',' or '\(Unicode.Scalar(bracket.byte))'"))
    }
  }

  /// Reads a member's name and its colon, and returns where the name lies.
  mutating func key() throws(FormatError) -> Range<Int> {
    _ = peek()
    let range = try scanner.skipJSONString()
    guard peek() == ":" else { throw unexpected("':'") }
    scanner.position += 1
    return range
  }

  /// A number, which may be in quotes; nil for `null`.
  mutating func number() throws(FormatError) -> Double? {
    if peek() == "\"" {
      let text = try scanner.jsonString()
      guard let value = Double(decimal: text) else {
        throw FormatError(localized("\(text.quoted) is not a number"))
      }
      return value
    }
    if let value = scanner.number() { return value }
    guard take(word: "null") else { throw unexpected(localized("a number")) }
    return nil
  }

  /// Nil for `null`.
  mutating func string() throws(FormatError) -> String? {
    _ = peek()
    return take(word: "null") ? nil : try scanner.jsonString()
  }

  mutating func skipValue() throws(FormatError) {
    switch peek() {
    case "\"": _ = try scanner.skipJSONString()
    case "[", "{":
      let isObject = scanner.current == "{"
      let closing: ASCII = isObject ? "}" : "]"
      try open(isObject ? "{" : "[", expecting: localized("a value"))
      while hasNext(before: closing) {
        if isObject { _ = try key() }
        try skipValue()
        try endMember(before: closing)
      }
    default:
      guard
        scanner.number() != nil || take(word: "true") || take(word: "false") || take(word: "null")
      else { throw unexpected(localized("a value")) }
    }
  }

  func unexpected(_ expected: String) -> FormatError {
    FormatError(localized("expected \(expected), but found \(scanner.foundText)"))
  }

  private mutating func take(word: String) -> Bool {
    guard scanner.bytes[scanner.position...].starts(with: word.utf8) else { return false }
    scanner.position += word.utf8.count
    return true
  }

  private mutating func skipComment() -> Bool {
    if take(word: "//") {
      scanner.skip { !$0.isLineEnd }
      return true
    }
    guard take(word: "/*") else { return false }
    while !scanner.isAtEnd, !take(word: "*/") { scanner.position += 1 }
    return true
  }
}
