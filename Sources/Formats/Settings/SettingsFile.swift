import POSIXKit

/// The user's settings: lines of `key = value`, which people may edit.
package struct SettingsFile {
  private static let name: String = "settings"
  private static let formatLine = FormatLine("settings", version: 1)

  /// What can be read of the settings. The warning says why anything else takes its default.
  package static func load() -> (values: [String: String], warning: String?) {
    guard let path = UserFolder.config.path(name) else { return ([:], nil) }
    return load(from: path)
  }

  package static func save(_ values: [String: String]) throws(FileProblem) {
    try save(values, to: "\(try UserFolder.config.prepare())/\(name)")
  }

  package static func load(from path: String) -> (values: [String: String], warning: String?) {
    guard FileStamp(path: path) != nil else { return ([:], nil) }
    do {
      return decode(try readFile(path, limit: Limits.settingsSize), file: path)
    } catch {
      return ([:], "\(error); using the default settings")
    }
  }

  /// Refuses to replace the settings of a newer version.
  package static func save(_ values: [String: String], to path: String) throws(FileProblem) {
    let old = Text(decoding: (try? readFile(path, limit: Limits.settingsSize)) ?? [])
    if let flaw = formatLine.refusal(of: old.content) { throw flaw.problem(in: path) }
    var bytes = formatLine.bytes
    for (key, value) in values.sorted(by: <) {
      bytes += word(key, isPlain: key == key.lowercased()) + " = ".utf8 + word(value) + "\n".utf8
    }
    try replaceFile(path, with: bytes)
  }

  package static func decode(_ bytes: [UInt8], file: String) -> (
    values: [String: String], warning: String?
  ) {
    let text = Text(decoding: bytes)
    if let flaw = formatLine.refusal(of: text.content) {
      return ([:], "\(flaw.problem(in: file)); using the default settings")
    }
    var values: [String: String] = [:]
    var warning: String?
    for line in text.content.split(whereSeparator: \.isLineEnd).map(\.trimmed) {
      if line.isEmpty || isComment(line.first) || formatLine.starts(line) { continue }
      var scanner = TextScanner(text.bytes, range: line.indices)
      if let (key, value) = setting(from: &scanner) {
        values[key] = value
      } else if warning == nil {
        let flaw = Flaw("expected key = value; what cannot be read takes its default")
        warning = flaw.problem(in: file, at: text.place(at: line.startIndex)).description
      }
    }
    return (values, warning)
  }

  private static func isComment(_ byte: UInt8?) -> Bool { byte == "#" || byte == ";" }

  /// Bare if it would read back the same, and else as a JSON string.
  private static func word(_ text: String, isPlain: Bool = true) -> [UInt8] {
    let isBare = text.utf8.allSatisfy { (0x21..<0x7F).contains($0) && !"\"'=#;`".utf8.contains($0) }
    return isPlain && isBare && !text.isEmpty ? Array(text.utf8) : jsonString(text)
  }

  private static func setting(from scanner: inout TextScanner) -> (String, String)? {
    let start = scanner.position
    let quotedKey = try? scanner.jsonString()
    scanner.skip { $0 != "=" }
    let key = quotedKey ?? scanner.bytes[start..<scanner.position].string.folded
    guard scanner.take("="), quotedKey != nil || !key.isEmpty else { return nil }
    scanner.skipSpace()
    if scanner.current == "\"" { return (try? scanner.jsonString()).map { (key, $0) } }

    // A comment needs a space before it, and cannot start a value: that would be a colour.
    let valueStart = scanner.position
    var previous: UInt8 = 0
    scanner.skip { byte in
      defer { previous = byte }
      return !(previous.isSpace && isComment(byte))
    }
    let value = scanner.bytes[valueStart..<scanner.position].string.trimmed
    let isQuoted = value.count > 1 && value.first == "'" && value.last == "'"
    return (key, String(isQuoted ? value.dropFirst().dropLast() : value))
  }
}
