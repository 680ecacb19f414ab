import Document
import Formats
import POSIXKit

/// The user's saved signatures: a private folder with one `NAME.nibline` file for each.
package struct SignatureStore: Sendable {
  private static let folderName: String = "signatures"
  private static let suffix: String = ".nibline"
  /// In bytes. It leaves room in a file name for the suffix and for saving's temporary name.
  private static let longestName: Int = 200

  /// Nil if the user has no home.
  private let folder: String?

  package init() {
    folder = UserFolder.data.path(Self.folderName)
  }

  package init(folder: String) {
    self.folder = folder
  }

  /// Why `name` cannot name a signature, or nil if it can.
  package static func objection(to name: String) -> String? {
    let scalars = name.unicodeScalars
    if name.allSatisfy(\.isWhitespace) { return localized("a signature needs a name") }
    if scalars.contains("/") { return localized("a signature's name cannot contain /") }
    if scalars.first == "." { return localized("a signature's name cannot start with a dot") }
    if name.contains(where: \.isNewline)
      || scalars.contains(where: { $0.properties.generalCategory == .control })
    {
      return localized("a signature's name cannot contain control characters")
    }
    return name.utf8.count > longestName
      ? localized("a signature's name is at most \(longestName) bytes") : nil
  }

  /// In alphabetical order.
  package func names() throws -> [String] {
    guard let folder, FileStamp(path: folder) != nil else { return [] }
    return try listFolder(folder)
      .filter { !$0.isFolder && $0.name.utf8.reversed().starts(with: Self.suffix.utf8.reversed()) }
      .map(\.name.deletingPathExtension)
      .filter { Self.objection(to: $0) == nil }
      .sorted { ($0.lowercased(), $0) < ($1.lowercased(), $1) }
  }

  /// Oldest first. Renaming one does not change its age.
  package func namesByAge() throws -> [String] {
    let aged = try names().map { (name: $0, time: FileStamp(path: try path(for: $0))?.modified) }
    return aged.sorted { one, other in
      one.time.flatMap { time in other.time.map { time < $0 } } ?? false
    }.map(\.name)
  }

  package func load(_ name: String) throws -> [Item] {
    try readDrawing(at: existingPath(for: name), format: .nibline).drawing.items
  }

  package func objections(toSavingAs name: String) throws -> [Objection] {
    guard try stored(name) != nil else { return [] }
    return [Objection(file: name, cause: localized("it would replace the signature of this name"))]
  }

  /// Replaces any signature of that name.
  package func save(_ items: [Item], as name: String) throws {
    let path = try path(for: stored(name) ?? name)
    guard !items.bounds.isEmpty else {
      throw FileProblem(file: name, cause: localized("has no ink"))
    }
    let bytes = try FileFormat.nibline.bytes(of: Drawing(items: items), file: path)
    try makePrivateFolder(path.folderPath)
    try replaceFile(path, with: bytes, limit: .ownerOnly)
  }

  /// Refuses to replace another signature.
  package func rename(_ name: String, to newName: String) throws {
    let old = try existingPath(for: name)
    let new = try path(for: newName)
    guard name != newName else { return }
    guard try stored(newName) == nil else {
      throw FileProblem(file: newName, cause: localized("another signature has this name"))
    }
    try moveFile(old, to: new)
  }

  package func remove(_ name: String) throws { try removeFile(existingPath(for: name)) }

  /// The name as its file spells it: an accent may be typed as one code point or as two.
  private func stored(_ name: String) throws -> String? { try names().first { $0 == name } }

  private func existingPath(for name: String) throws -> String {
    guard let stored = try stored(name) else {
      throw FileProblem(file: name, cause: localized("no saved signature has this name"))
    }
    return try path(for: stored)
  }

  private func path(for name: String) throws -> String {
    if let objection = Self.objection(to: name) {
      throw FileProblem(file: "'\(name)'", cause: objection)
    }
    // With no home, `prepare` throws the explanation.
    return try "\(folder ?? UserFolder.data.prepare(Self.folderName))/\(name)\(Self.suffix)"
  }
}
