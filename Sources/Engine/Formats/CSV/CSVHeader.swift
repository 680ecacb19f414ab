import POSIXKit

/// Which column holds what.
struct CSVHeader {
  /// Titles and export details may stand above the header.
  private static let mostRowsAbove: Int = 100
  private static let longestRow: Int = 1 << 16
  private static let separators: [ASCII] = [",", ";", "\t", "|", " "]
  /// The milliseconds in each unit that a time column may name.
  private static let timeUnits: [String: Double] = [
    "ms": 1, "msec": 1, "millis": 1, "milliseconds": 1, "s": 1000, "sec": 1000, "secs": 1000,
    "seconds": 1000, "us": 1e-3, "µs": 1e-3, "μs": 1e-3, "microseconds": 1e-3, "ns": 1e-6,
    "nanoseconds": 1e-6,
  ]

  let x: Int
  let y: Int
  let stroke: Int?
  let time: Int?
  let pressure: Int?
  let columnCount: Int
  /// The milliseconds in a unit of the time column, if the file says.
  private(set) var timeUnit: Double?

  /// Finds the header and the separator, and leaves `rows` before the first row of samples.
  init(findingIn rows: inout RowScanner) throws(FormatError) {
    var line = rows.scanner
    for _ in 0..<Self.mostRowsAbove {
      line.skip { $0.isLineEnd }
      let start = line.position
      line.skip { !$0.isLineEnd }
      guard line.position - start <= Self.longestRow else { continue }
      for separator in Self.separators {
        var trial = rows
        trial.scanner = TextScanner(line.bytes, range: start..<line.position)
        trial.separator = separator
        guard (try? trial.advance()) == true, let header = try CSVHeader(naming: trial) else {
          continue
        }
        self = header
        rows.scanner = line
        rows.separator = separator
        skipUnitsRow(in: &rows)
        return
      }
    }
    throw FormatError(
      localized("no row names the columns x and y; a trace starts with stroke,t,x,y,pressure"))
  }

  private init?(naming row: RowScanner) throws(FormatError) {
    guard row.separator.byte != " " || !row.isProse else { return nil }
    let names = row.cells.indices.map { ColumnName(row[$0].string) }
    /// The column with the first of these names that any has.
    func column(_ aliases: String...) throws(FormatError) -> Int? {
      for alias in aliases {
        let found = names.indices.filter { names[$0].word == alias }
        guard found.count <= 1 else {
          throw FormatError(localized("\(found.count) columns are named '\(alias)'"))
        }
        if let index = found.first { return index }
      }
      return nil
    }
    guard
      let x = try column("x", "posx", "xpos", "positionx", "xposition", "xcoord", "xcoordinate"),
      let y = try column("y", "posy", "ypos", "positiony", "yposition", "ycoord", "ycoordinate")
    else { return nil }
    self.x = x
    self.y = y
    columnCount = names.count
    stroke = try column("stroke", "strokeid", "strokeindex", "strokenumber", "strokeno", "trace")
    time = try column("t", "time", "timestamp", "ts")
    pressure = try column("pressure", "p", "force", "f")
    timeUnit = time.flatMap { Self.timeUnits[names[$0].unit] }
  }

  /// Steps over a row such as `,ms,px,px,` if it comes next.
  private mutating func skipUnitsRow(in rows: inout RowScanner) {
    var trial = rows
    guard (try? trial.advance()) == true, !trial[time].contains(where: \.isDigit),
      [x, y].allSatisfy({ ColumnName(trial[$0].string).isOnlyAUnit })
    else { return }
    timeUnit = Self.timeUnits[ColumnName(trial[time].string).letters] ?? timeUnit
    rows = trial
  }

  /// A heading such as "Time (ms)", "time_ms" or "# X", cut down to a word and a unit.
  private struct ColumnName {
    static let units = Set(
      ["px", "pixel", "pixels", "mm", "cm", "pt", "unit", "units"] + timeUnits.keys)

    let word: String
    let unit: String

    init(_ heading: String) {
      // The µ of a file that is not in UTF-8.
      let heading =
        heading.contains("\u{FFFD}") ? heading.replacing("\u{FFFD}s", with: "us") : heading
      var parts = heading.lowercased().split { !$0.isLetter && !$0.isNumber }.map(String.init)
      let isBracketed = heading.hasSuffix(")") || heading.hasSuffix("]")
      if parts.count > 1, isBracketed {
        let name = heading.prefix { $0 != "(" && $0 != "[" }
        word = name.lowercased().filter { $0.isLetter || $0.isNumber }
        unit = parts.last ?? ""
      } else {
        let hasUnit = parts.count > 1 && Self.units.contains(parts.last ?? "")
        unit = hasUnit ? parts.removeLast() : ""
        word = parts.joined()
      }
    }

    var letters: String { word + unit }
    /// Or a dash, which stands for none.
    var isOnlyAUnit: Bool { letters.isEmpty || Self.units.contains(letters) }
  }
}

extension RowScanner {
  /// Whether the row may be a title that happens to say "x and y", as no number follows it.
  fileprivate var isProse: Bool {
    let next = scanner.bytes[scanner.position...].drop(while: \.isSpace).prefix(4)
    return !next.isEmpty && !next.contains(where: \.isDigit)
  }
}
