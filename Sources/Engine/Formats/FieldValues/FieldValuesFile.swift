import POSIXKit

/// Values for the fields of a form: a JSON object, or a JSON list or CSV table with a row for
/// each copy.
package struct FieldValuesFile: Sendable {
  /// The values of one copy, by the field's name.
  package struct Row: Equatable, Sendable {
    package let values: [String: String]
    /// Where it is in a table, such as "staff.csv: line 3".
    package let place: String?

    package init(values: [String: String] = [:], place: String? = nil) {
      self.values = values
      self.place = place
    }
  }

  /// The values of a row, and where in the text it starts.
  typealias Located = (values: [String: String], position: Int)

  package static let largestFile: Int = 64 << 20
  static let mostRows: Int = 100_000

  private let text: Text
  private let file: String

  /// `file` is what errors call it. A byte-order mark counts for more than `encoding`.
  package init(_ bytes: [UInt8], encoding: TextEncoding = .utf8, file: String) throws(FileProblem) {
    // Untranslated: only the command line reads such a file.
    if let format = Self.workbookFormat(of: bytes) {
      throw FileProblem(file: file, cause: "is \(format); save its sheet as CSV, in UTF-8")
    }
    text = try Text(decoding: bytes, as: encoding, file: file)
    self.file = file
  }

  /// At least one. The form's `names` also tell a table's header from its title.
  package func rows(for names: FieldNames) throws(FileProblem) -> [Row] {
    var json = JSONScanner(text)
    var table = FieldTable(text)
    var ahead = json
    let isList = ahead.peek() == "[" && ahead.scanner.take("[")
    // A column's name may start with a bracket too.
    let isJSON =
      ahead.peek() == "{" || isList && ahead.peek() == "]" || file.pathExtension == "json"
    do {
      if isJSON, !isList {
        return [
          Row(values: try json.whole { json throws(FormatError) in try json.row(for: names) })
        ]
      }
      return numbered(
        try isJSON
          ? json.whole { json throws(FormatError) in try json.rows(for: names) }
          : table.rows(for: names))
    } catch {
      throw error.problem(
        in: file, at: text.place(at: isJSON ? json.scanner.position : table.position))
    }
  }

  private func numbered(_ rows: [Located]) -> [Row] {
    let bytes = text.bytes
    var line = 1
    var counted = 0
    return rows.map { row in
      line += (counted..<row.position).count {
        bytes[$0] == "\r" || (bytes[$0] == "\n" && ($0 == 0 || bytes[$0 - 1] != "\r"))
      }
      counted = row.position
      return Row(values: row.values, place: "\(file): line \(line)")
    }
  }

  // Untranslated: only the command line reads such a file.
  private static func workbookFormat(of bytes: [UInt8]) -> String? {
    if bytes.starts(with: [0xD0, 0xCF, 0x11, 0xE0]) { return "an Excel workbook (.xls)" }
    if bytes.prefix(2000).holds("office:document") { return "an OpenDocument spreadsheet (.fods)" }
    guard bytes.starts(with: "PK\u{3}\u{4}".utf8) else { return nil }
    let ends = bytes.prefix(4096) + bytes.suffix(1 << 16)
    if ends.holds("opendocument.spreadsheet") { return "an OpenDocument spreadsheet (.ods)" }
    if ends.holds("xl/") { return "an Excel workbook (.xlsx)" }
    return ends.holds(".iwa") ? "a Numbers spreadsheet" : "a ZIP archive, as .xlsx and .ods are"
  }
}

extension FormatError {
  static var tooManyRows: FormatError {
    FormatError(moreThan: FieldValuesFile.mostRows, localized("rows", context: "limit"))
  }
}

extension JSONScanner {
  /// What `read` gives, if nothing follows it.
  fileprivate mutating func whole<Value>(_ read: (inout Self) throws(FormatError) -> Value)
    throws(FormatError)
    -> Value
  {
    let value = try read(&self)
    guard peek() == nil else { throw unexpected("the end") }
    return value
  }

  fileprivate mutating func rows(for names: FieldNames) throws(FormatError) -> [FieldValuesFile
    .Located]
  {
    var found: [FieldValuesFile.Located] = []
    try open("[", expecting: "a list")
    while hasNext(before: "]") {
      guard found.count < FieldValuesFile.mostRows else { throw .tooManyRows }
      let start = scanner.position
      found.append((try row(for: names), start))
      try endMember(before: "]")
    }
    guard !found.isEmpty else { throw FormatError("the list has no row of values") }
    return found
  }

  /// `null` leaves a field as it is.
  fileprivate mutating func row(for names: FieldNames) throws(FormatError) -> [String: String] {
    var values: [String: String] = [:]
    try open("{", expecting: "an object of field names and values")
    while hasNext(before: "}") {
      let name = try names.name(for: scanner.jsonString())
      guard peek() == ":", scanner.take(":") else { throw unexpected("':'") }
      guard values[name] == nil else { throw FormatError("\(name.quoted) is given twice") }
      values[name] = try peek() == "[" ? choices() : scalar()
      try endMember(before: "}")
    }
    return values
  }

  /// A line for each.
  private mutating func choices() throws(FormatError) -> String {
    var lines: [String] = []
    try open("[", expecting: "a list")
    while hasNext(before: "]") {
      if let line = try scalar() { lines.append(line) }
      try endMember(before: "]")
    }
    return lines.joined(separator: "\n")
  }

  /// A number keeps its spelling, so that 1.50 stays so.
  private mutating func scalar() throws(FormatError) -> String? {
    switch peek() {
    case "\"", "n": return try string()
    case "[", "{": throw unexpected("text, a number, true or false")
    default:
      let start = scanner.position
      try skipValue()
      return scanner.bytes[start..<scanner.position].string
    }
  }
}
