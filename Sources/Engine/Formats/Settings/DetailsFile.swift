import POSIXKit

/// The user's details: a line that gives the version, and then `key = value` for each.
package enum DetailsFile {
  private static let formatLine = FormatLine("details", version: 1)

  package static func load(from path: String) throws -> [String: String] {
    let bytes = try readFile(path, limit: Limits.settingsSize)
    let text = try Text(decoding: bytes, as: .utf8, file: path)
    if let refusal = formatLine.refusal(of: text.content) { throw refusal.problem(in: path) }
    var values: [String: String] = [:]
    for line in text.content.split(whereSeparator: \.isLineEnd).map(\.trimmed)
    where !line.isEmpty && line.first != UInt8(ascii: "#") && !formatLine.starts(line) {
      guard let sign = line.firstIndex(of: UInt8(ascii: "=")) else {
        throw FormatError(localized("expected key = value"))
          .problem(in: path, at: text.place(at: line.startIndex))
      }
      values[line[..<sign].trimmed.string.lowercased()] = line[(sign + 1)...].trimmed.string
    }
    return values
  }

  /// Each value is one line.
  package static func save(_ values: [(key: String, value: String)], to path: String) throws {
    if let refusal = formatLine.refusal(of: readStart(of: path, count: 64)[...]) {
      throw refusal.problem(in: path)
    }
    let lines = values.flatMap { "\($0) = \($1)\n".utf8 }
    try replaceFile(path, with: formatLine.bytes + lines, limit: .ownerOnly)
  }
}
