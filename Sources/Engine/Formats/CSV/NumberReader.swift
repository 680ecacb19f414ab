import POSIXKit

/// Reads the numbers of a table, whose decimal mark is a point or a comma but never both.
struct NumberReader {
  /// How scripts and spreadsheets spell a missing value.
  private static let blanks: Set<String> = ["nan", "na", "n/a", "#n/a", "null", "none", "-"]

  /// The first number that has a mark.
  private var first: (cell: Range<Int>, isComma: Bool)?
  /// Whether some number shows that its mark does not part thousands.
  private var isCertain = false

  /// Nil for a cell that is blank.
  mutating func read(_ bytes: [UInt8], cell: Range<Int>, name: @autoclosure () -> String)
    throws(FormatError) -> Double?
  {
    guard !cell.isEmpty else { return nil }
    let isComma = first?.isComma == true
    var scanner = TextScanner(bytes, range: cell)
    let value = scanner.number(decimalMark: isComma ? "," : ".")
    if scanner.isAtEnd {
      if !isCertain { noteMark(in: bytes[cell]) }
      return value
    }
    if Self.blanks.contains(bytes[cell].string.lowercased()) { return nil }
    scanner.position = cell.lowerBound
    guard let other = scanner.number(decimalMark: isComma ? "." : ","), scanner.isAtEnd else {
      let isGrouped =
        bytes[cell].count { !$0.isDigit } < 4 && bytes[cell].first?.isDigit == true
        && bytes[cell].last?.isDigit == true
      let cause = localized("\(name()) is \(bytes[cell].quoted), which is not a number")
      throw FormatError(isGrouped ? localized("\(cause); remove any thousands separators") : cause)
    }
    if let first {
      throw FormatError(
        localized(
          "\(bytes[first.cell].quoted) and \(bytes[cell].quoted) use different decimal marks"))
    }
    noteMark(in: bytes[cell])
    return other
  }

  /// Once all are read: a warning or a refusal if every mark could as well part thousands.
  ///
  /// Semicolons go with decimal commas, and other separators with points.
  func doubt(_ bytes: [UInt8], separator: ASCII) throws(FormatError) -> String? {
    guard let first, !isCertain, first.isComma != (separator.byte == ";") else { return nil }
    let example = bytes[first.cell].quoted
    guard first.isComma else {
      return localized("\(example) is read as a fraction, and not as thousands")
    }
    throw FormatError(
      localized("\(example) may be thousands or a fraction; save it with decimal points only"))
  }

  private mutating func noteMark(in number: ArraySlice<UInt8>) {
    guard let mark = number.firstIndex(where: { $0 == "." || $0 == "," }) else { return }
    first = first ?? (number.indices, number[mark] == ",")
    let whole = number[..<mark].drop { !$0.isDigit }
    isCertain = number.endIndex - mark != 4 || !(1...3).contains(whole.count) || whole.first == "0"
  }
}
