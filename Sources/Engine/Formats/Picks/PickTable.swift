import POSIXKit

/// Reads the picks of eye tests from a table with the columns left, right and pick.
package struct PickTable {
  package static let mostSmoothers: Int = 100
  fileprivate static let columns: [String] = ["left", "right", "pick"]
  private static let mostPicks: Int = 100_000
  /// Titles may stand above the header.
  private static let mostRowsAbove: Int = 20
  private static let separators: [ASCII] = [",", ";", "\t", "|"]

  private let text: Text
  private var rows: RowScanner
  private var titles: [String]

  /// Nil if the bytes are no such table.
  package init?(_ bytes: [UInt8]) {
    // A large trace is not decoded twice.
    guard Self.header(in: Array(bytes.prefix(1 << 14))) != nil,
      let (text, rows) = Self.header(in: bytes)
    else { return nil }
    self.text = text
    self.rows = rows
    titles = rows.keywords
  }

  /// Without a column `test`, the file is one test.
  package func records(file: String) throws(FileProblem) -> [PickRecord] {
    var table = self
    do {
      return try table.readRows(file: file)
    } catch {
      throw error.problem(in: file, at: text.place(at: table.rows.rowStart))
    }
  }

  private static func header(in bytes: [UInt8]) -> (text: Text, rows: RowScanner)? {
    guard let text = try? Text(ascii: bytes) else { return nil }
    for separator in separators {
      var rows = RowScanner(text)
      rows.separator = separator
      for _ in 0..<mostRowsAbove {
        guard (try? rows.advance()) == true else { break }
        if rows.isHeader { return (text, rows) }
      }
    }
    return nil
  }

  private mutating func readRows(file: String) throws(FormatError) -> [PickRecord] {
    var records: [PickRecord] = []
    var names: Set<String> = []
    var part = 0
    while try rows.advance() {
      // Files that were joined have a header each.
      guard !rows.isHeader else {
        titles = rows.keywords
        part += 1
        continue
      }
      guard records.count < Self.mostPicks else {
        throw FormatError(moreThan: Self.mostPicks, "picks")
      }
      let record = try record(inTest: "\(file) \(part)", number: records.count)
      names.formUnion([record.left, record.right])
      guard names.count <= Self.mostSmoothers else {
        throw FormatError(moreThan: Self.mostSmoothers, "smoothers")
      }
      records.append(record)
    }
    guard records.contains(where: { !$0.isOfStrength }) else {
      throw FormatError("there is no pick between two smoothers")
    }
    return records
  }

  private func record(inTest test: String, number: Int) throws(FormatError) -> PickRecord {
    if let missing = Self.columns.first(where: { !titles.contains($0) }) {
      throw FormatError("the picks have no column \(missing)")
    }
    let left = try name("left")
    guard try name("right") != left else { throw FormatError("both sides are \(left.quoted)") }
    let answer = cell("pick")?.folded ?? ""
    guard PickRecord.answers.contains(answer) else {
      throw FormatError("the pick is \(answer.quoted), and not left, right or same")
    }
    let stage = cell("stage")?.folded ?? "smoother"
    guard ["smoother", "strength"].contains(stage) else {
      throw FormatError("the stage is \(stage.quoted), and not smoother or strength")
    }
    return PickRecord(
      test: cell("test")?.folded ?? test, number: cell("number") ?? "\(test) \(number)",
      isOfStrength: stage == "strength", left: left, right: try name("right"), answer: answer)
  }

  /// Nil if it is empty, or there is no such column.
  private func cell(_ title: String) -> String? {
    let text = rows[titles.firstIndex(of: title)].string.trimmed
    return text.isEmpty ? nil : String(text)
  }

  /// Such a name is safe in JSON, on a terminal and in a spreadsheet's cell.
  private func name(_ side: String) throws(FormatError) -> String {
    let name = cell(side) ?? ""
    guard name.first?.isLetter == true || name.first?.isNumber == true, name.count <= 200,
      name.allSatisfy({ $0.isLetter || $0.isNumber || "-_.+:=".contains($0) })
    else { throw FormatError("\(name.quoted) in the column \(side) is not the name of a smoother") }
    return name
  }
}

extension RowScanner {
  fileprivate var keywords: [String] {
    cells.indices.map { self[$0].string.trimmingPrefix("\u{FEFF}").folded }
  }

  /// One that has lost a column counts too, so that the error can name it.
  fileprivate var isHeader: Bool {
    let keywords = Set(keywords)
    return !keywords.contains("x")
      && keywords.intersection(PickTable.columns + ["stage"]).count >= 3
  }
}
