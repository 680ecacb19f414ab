import POSIXKit

/// Reads a table whose columns are named after a form's fields.
struct FieldTable {
  /// Titles may stand above the header.
  private static let mostRowsAbove: Int = 20
  private static let separators: [ASCII] = [",", ";", "\t", "|"]

  private var rows: RowScanner
  private let text: Text

  init(_ text: Text) {
    self.text = text
    rows = RowScanner(text)
  }

  /// Where the row starts that was read last.
  var position: Int { rows.rowStart }

  /// An empty cell clears its field.
  mutating func rows(for names: FieldNames) throws(FormatError) -> [FieldValuesFile.Located] {
    let titles = try findHeader(naming: names)
    let header = try titles.map { title throws(FormatError) in try names.name(for: title) }
    var seen: Set<String> = []
    if let twin = header.first(where: { !$0.isEmpty && !seen.insert($0).inserted }) {
      throw FormatError("two columns are named \(twin.quoted)")
    }
    var found: [FieldValuesFile.Located] = []
    while try rows.advance() {
      guard found.count < FieldValuesFile.mostRows else { throw .tooManyRows }
      let cells = rows.texts
      try check(cells, under: titles)
      let pairs = zip(header, cells + repeatElement("", count: header.count))
      found.append((Dictionary(uniqueKeysWithValues: pairs.filter { !$0.0.isEmpty }), position))
    }
    guard !found.isEmpty else {
      throw FormatError("no row of values follows the names of the fields")
    }
    return found
  }

  private func check(_ cells: [String], under titles: [String]) throws(FormatError) {
    guard !rows.hasStrayQuote else {
      throw FormatError(
        "a quote is not closed at the end of its cell; inside quotes, write \"\" for one")
    }
    guard !cells.lazy.map(\.bare).elementsEqual(titles.lazy.map(\.bare)) else {
      throw FormatError("the header is repeated")
    }
    for (column, cell) in cells.enumerated()
    where !cell.isEmpty && (column >= titles.count || titles[column].isEmpty) {
      throw FormatError("column \(column + 1) holds \(cell.quoted) but has no name")
    }
    // Tabs at the end of the file are not in its body.
    let rest = rows.scanner.isAtEnd ? text.bytes[text.body.upperBound...] : []
    let width = rows.width + rest.prefix { !$0.isLineEnd }.count { $0 == rows.separator }
    guard width >= titles.count else {
      throw FormatError("the row ends after \(width) of the \(titles.count) columns")
    }
  }

  /// The row and the separator that name the most fields, or else the first row.
  private mutating func findHeader(naming names: FieldNames) throws(FormatError) -> [String] {
    var best: (rows: RowScanner, known: Int)?
    for separator in Self.separators {
      var trial = rows
      trial.separator = separator
      for _ in 0..<Self.mostRowsAbove {
        guard (try? trial.advance()) == true else { break }
        let known = trial.texts.count { !names.fields(titled: $0).isEmpty }
        if known > best?.known ?? 0 { best = (trial, known) }
        if known > 0 { break }
      }
    }
    if let best {
      rows = best.rows
    } else if try !rows.advance() {
      throw FormatError("the file is empty")
    }
    return rows.texts
  }
}

extension String {
  /// Files that were joined leave a byte-order mark before each header.
  fileprivate var bare: String { trimmingPrefix("\u{FEFF}").filter { $0 != "\"" }.folded }
}

extension RowScanner {
  /// The cells of the latest row, with one quote for each two inside quotes.
  fileprivate var texts: [String] {
    cells.map { range in
      let text = scanner.bytes[range].string
      let before = scanner.bytes[rowStart..<range.lowerBound].last { $0 != " " }
      return before == "\"" ? text.replacing("\"\"", with: "\"") : text
    }
  }
}
