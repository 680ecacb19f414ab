import POSIXKit

/// Values for the fields of a form: a JSON object, or a CSV table with a row for each copy.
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

  package static let largestFile: Int = 64 << 20
  static let mostRows: Int = 100_000

  private let bytes: [UInt8]
  private let file: String

  /// `file` is what errors call it.
  package init(_ bytes: [UInt8], file: String) {
    self.bytes = bytes
    self.file = file
  }

  /// At least one. `names` are the form's fields, which tell a table's header from its title.
  package func rows(forFields names: Set<String>) throws(FileProblem) -> [Row] {
    let text: Text
    do {
      text = try Text(decoding: bytes)
    } catch {
      throw error.problem(in: file)
    }
    var json = JSONScanner(text)
    let isJSON = json.peek() == "{" || json.peek() == "[" || file.pathExtension == "json"
    var table = FieldTable(text, file: file)
    do {
      guard !isJSON else { return [Row(values: try json.fieldValues())] }
      return try table.rows(forFields: names)
    } catch {
      throw error.problem(
        in: file, at: text.place(at: isJSON ? json.scanner.position : table.position))
    }
  }
}

extension JSONScanner {
  /// A whole file that is one object. `null` leaves a field as it is.
  fileprivate mutating func fieldValues() throws(Flaw) -> [String: String] {
    var values: [String: String] = [:]
    try open("{", expecting: "an object of field names and values")
    while hasNext(before: "}") {
      let name = try scanner.jsonString()
      guard peek() == ":", scanner.take(":") else { throw unexpected("':'") }
      guard values[name] == nil else { throw Flaw("\(name.quoted) is given twice") }
      values[name] = try peek() == "[" ? choices() : scalar()
      try endMember(before: "}")
    }
    guard peek() == nil else { throw unexpected("the end") }
    return values
  }

  /// A line for each.
  private mutating func choices() throws(Flaw) -> String {
    var lines: [String] = []
    try open("[", expecting: "a list")
    while hasNext(before: "]") {
      if let line = try scalar() { lines.append(line) }
      try endMember(before: "]")
    }
    return lines.joined(separator: "\n")
  }

  /// A number keeps its spelling, so that 1.50 stays so.
  private mutating func scalar() throws(Flaw) -> String? {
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
