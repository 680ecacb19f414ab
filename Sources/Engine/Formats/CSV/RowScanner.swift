import POSIXKit

/// Cuts a table into rows and cells, as RFC 4180 does but with any separator and line end.
struct RowScanner {
  /// A space stands for any run of spaces.
  var separator: ASCII = ","
  var scanner: TextScanner
  /// Where the cells of the latest row lie, without quotes or white space round them.
  private(set) var cells: [Range<Int>] = []
  private(set) var rowStart: Int
  /// How many cells the latest row has, with the empty ones at its end.
  private(set) var width: Int = 0
  /// Whether a cell of the latest row goes on after its closing quote.
  private(set) var hasStrayQuote: Bool = false

  init(_ text: Text) {
    scanner = TextScanner(text)
    rowStart = text.body.lowerBound
  }

  /// Whether the latest row runs into the end of the file, with no line end.
  var isUnfinished: Bool {
    scanner.isAtEnd && !scanner.bytes[rowStart...].contains(where: \.isLineEnd)
  }

  /// A cell that is missing from a short row is empty.
  func range(of column: Int?) -> Range<Int> {
    guard let column, column < cells.count else { return 0..<0 }
    return cells[column]
  }

  subscript(column: Int?) -> ArraySlice<UInt8> { scanner.bytes[range(of: column)] }

  /// Moves to the next row that holds anything, if there is one. Empty last cells are dropped.
  mutating func advance() throws(FormatError) -> Bool {
    repeat {
      scanner.skip { $0.isLineEnd }
      rowStart = scanner.position
      cells.removeAll(keepingCapacity: true)
      hasStrayQuote = false
      guard !scanner.isAtEnd else { return false }
      repeat {
        guard cells.count < Limits.tableColumns else {
          throw FormatError(moreThan: Limits.tableColumns, localized("columns", context: "limit"))
        }
        cells.append(try cell())
      } while scanner.take(separator)
      width = cells.count
      while cells.last?.isEmpty == true { cells.removeLast() }
    } while cells.isEmpty
    return true
  }

  private mutating func cell() throws(FormatError) -> Range<Int> {
    let separator = separator
    scanner.skip { $0 == " " || ($0 == "\t" && $0 != separator) }
    let isQuoted = scanner.take("\"")
    if isQuoted { scanner.skip { $0 == " " } }
    let start = scanner.position
    if isQuoted {
      repeat {
        scanner.skip { $0 != "\"" }
        guard scanner.take("\"") else { throw FormatError(localized("a quote is never closed")) }
      } while scanner.take("\"")
    }
    let closed = scanner.position
    scanner.skip { $0 != separator && !$0.isLineEnd }
    var end = scanner.position
    while end > closed, scanner.bytes[end - 1].isSpace { end -= 1 }
    // Text after the closing quote stays in the cell, so that it cannot pass for a clean number.
    if isQuoted, end > closed { hasStrayQuote = true }
    if isQuoted, end == closed { end -= 1 }
    while end > start, scanner.bytes[end - 1].isSpace { end -= 1 }
    return start..<end
  }
}
