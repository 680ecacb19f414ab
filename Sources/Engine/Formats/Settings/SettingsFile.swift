import GLibKit
import POSIXKit

/// The user's settings: a line that gives the version, and then a key file that people may edit.
package struct SettingsFile: Equatable, Sendable {
  private static let name: String = "settings"
  private static let group: String = "Settings"
  private static let newestVersion: Int = 2
  private static let formatLine = FormatLine("settings", version: newestVersion)

  package private(set) var values: [String: String] = [:]
  /// Why something could not be read, and takes its default.
  package private(set) var warning: String?
  /// The file's version, which is 1 if it does not say. Without a file, it is the newest.
  package private(set) var version: Int = newestVersion

  package static func load() -> SettingsFile {
    UserFolder.config.path(name).map(load(from:)) ?? SettingsFile()
  }

  /// Saves what `change` makes of the settings as they are now. No other window comes between.
  package static func update(_ change: (SettingsFile) -> [String: String]) throws(FileProblem) {
    let folder = try UserFolder.config.prepare()
    let path = "\(folder)/\(name)"
    try withLock(onFolder: folder) { () throws(FileProblem) in
      try save(change(load(from: path)), to: path)
    }
  }

  package static func load(from path: String) -> SettingsFile {
    guard FileStamp(path: path) != nil else { return SettingsFile() }
    do {
      return decode(try readFile(path, limit: Limits.settingsSize), file: path)
    } catch {
      return defaults(because: error)
    }
  }

  /// Refuses to replace the settings of a newer version.
  package static func save(_ values: [String: String], to path: String) throws(FileProblem) {
    if let old = try? Text(ascii: readFile(path, limit: Limits.settingsSize)),
      let flaw = formatLine.refusal(of: old.content)
    {
      throw flaw.problem(in: path)
    }
    try replaceFile(path, with: encode(values))
  }

  package static func encode(_ values: [String: String]) -> [UInt8] {
    let file = KeyFile(group: group)
    for (key, value) in values.sorted(by: <) { file.set(key, to: value) }
    return formatLine.bytes + escapingRemarks(in: Array(file.text.utf8))
  }

  package static func decode(_ bytes: [UInt8], file: String) -> SettingsFile {
    do {
      let text = try Text(ascii: bytes)
      if let flaw = formatLine.refusal(of: text.content) {
        return defaults(because: flaw.problem(in: file))
      }
      return read(text, file: file)
    } catch {
      return defaults(because: error.problem(in: file))
    }
  }

  private static func defaults(because problem: FileProblem) -> SettingsFile {
    SettingsFile(warning: localized("\(problem); using the default settings"))
  }

  private static func read(_ text: Text, file: String) -> SettingsFile {
    let lines = text.content.split(whereSeparator: \.isLineEnd).map(\.trimmed)
    let isNewest = lines.contains { $0.starts(with: formatLine.bytes.dropLast()) }
    var settings = SettingsFile(version: isNewest ? newestVersion : 1)
    let keyFile = KeyFile(group: group)
    for line in lines where !line.isEmpty && !line[line.startIndex].startsRemark {
      if formatLine.starts(line) || line.string.folded == "[\(group)]".folded { continue }
      let setting =
        isNewest ? keyFile.read(line: line.droppingRemark.string) : version1Setting(on: line)
      // Settings are UTF-8, and a value in anything else would be misread.
      if let setting, !(setting.key + setting.value).contains("\u{FFFD}") {
        settings.values[setting.key] = setting.value
      } else if settings.warning == nil {
        let flaw = FormatError(
          localized("expected key = value; what cannot be read takes its default"))
        settings.warning = flaw.problem(in: file, at: text.place(at: line.startIndex)).description
      }
    }
    return settings
  }

  /// Escapes each space or tab that reading would trim or take for the start of a remark.
  private static func escapingRemarks(in text: [UInt8]) -> [UInt8] {
    zip(text, text.dropFirst() + [0]).flatMap { byte, next -> [UInt8] in
      guard byte == " " || byte == "\t", next.startsRemark || next.isLineEnd else { return [byte] }
      return Array((byte == " " ? #"\s"# : #"\t"#).utf8)
    }
  }
}
