import POSIXKit

/// Reads a table whose columns are named after a form's fields.
struct FieldTable {
  /// Titles may stand above the header.
  private static let mostRowsAbove: Int = 20
  private static let separators: [ASCII] = [",", ";", "\t", "|"]

  private let file: String
  private var rows: RowScanner
  /// The number of the line that holds `countedPosition`.
  private var line: Int = 1
  private var countedPosition: Int = 0

  init(_ text: Text, file: String) {
    self.file = file
    rows = RowScanner(text)
  }

  /// Where the row starts that was read last.
  var position: Int { rows.rowStart }

  /// An empty cell leaves its field as it is.
  mutating func rows(forFields names: Set<String>) throws(Flaw) -> [FieldValuesFile.Row] {
    let header = try findHeader(naming: names)
    var seen: Set<String> = []
    if let twin = header.first(where: { !$0.isEmpty && !seen.insert($0).inserted }) {
      throw Flaw("two columns are named \(twin.quoted)")
    }
    var found: [FieldValuesFile.Row] = []
    while try rows.advance() {
      guard found.count < FieldValuesFile.mostRows else {
        throw Flaw(moreThan: FieldValuesFile.mostRows, localized("rows", context: "limit"))
      }
      var values: [String: String] = [:]
      for (column, cell) in rows.texts.enumerated() where !cell.isEmpty {
        guard column < header.count, !header[column].isEmpty else {
          throw Flaw("column \(column + 1) holds \(cell.quoted) but has no name")
        }
        values[header[column]] = cell
      }
      found.append(FieldValuesFile.Row(values: values, place: "\(file): line \(countLines())"))
    }
    guard !found.isEmpty else { throw Flaw("no row of values follows the names of the fields") }
    return found
  }

  /// The row and the separator that name the most fields, or else the first row.
  private mutating func findHeader(naming names: Set<String>) throws(Flaw) -> [String] {
    let spellings = Dictionary(grouping: names, by: \.folded)
    /// Spaces and capitals count only where two fields differ in nothing else.
    func field(_ title: String) -> String {
      spellings[title.folded].flatMap { $0.count == 1 ? $0.first : nil } ?? title
    }
    var best: (rows: RowScanner, known: Int)?
    for separator in Self.separators {
      var trial = rows
      trial.separator = separator
      for _ in 0..<Self.mostRowsAbove {
        guard (try? trial.advance()) == true else { break }
        let known = trial.texts.count { names.contains(field($0)) }
        if known > best?.known ?? 0 { best = (trial, known) }
        if known > 0 { break }
      }
    }
    if let best {
      rows = best.rows
    } else if try !rows.advance() {
      throw Flaw("the file is empty")
    }
    return rows.texts.map(field)
  }

  private mutating func countLines() -> Int {
    let bytes = rows.scanner.bytes
    line += (countedPosition..<position).count {
      bytes[$0] == "\r" || (bytes[$0] == "\n" && ($0 == 0 || bytes[$0 - 1] != "\r"))
    }
    countedPosition = position
    return line
  }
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
