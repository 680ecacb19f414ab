import POSIXKit

/// The first line of each format that Nibline stores, such as "Nibline drawing 1".
struct FormatLine {
  private let prefix: [UInt8]
  private let kind: String
  /// The version that is written, and the newest that is read.
  private let version: Int

  init(_ kind: String, version: Int) {
    prefix = Array("Nibline \(kind) ".utf8)
    self.kind = kind
    self.version = version
  }

  var bytes: [UInt8] { prefix + "\(version)\n".utf8 }

  func starts(_ file: ArraySlice<UInt8>) -> Bool { file.starts(with: prefix) }

  /// Why this Nibline must leave `file` alone, if a newer one wrote it.
  func refusal(of file: ArraySlice<UInt8>) -> FormatError? {
    let digits = file.dropFirst(prefix.count).prefix(9).prefix(while: \.isDigit)
    guard starts(file), let found = Int(digits.string), found > version else { return nil }
    return FormatError(
      localized(
        "saved by a newer Nibline, in \(kind) format \(found); this one reads up to \(version)"))
  }

  /// Refuses a file that does not start with this line, or with that of a version from `oldest` on.
  func check(_ file: [UInt8], from oldest: Int? = nil) throws(FormatError) {
    if let flaw = refusal(of: file[...]) { throw flaw }
    let lines = ((oldest ?? version)...version).map { FormatLine(kind, version: $0).bytes }
    guard lines.contains(where: { file.starts(with: $0) }) else {
      throw FormatError(localized("not a Nibline \(kind) file"))
    }
  }
}
