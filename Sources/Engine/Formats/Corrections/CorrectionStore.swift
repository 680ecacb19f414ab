import Document
import GLibKit
import POSIXKit

/// What a signed copy was made of.
package struct Correction: Sendable {
  /// The document as it was before.
  package let original: [UInt8]
  /// Of `original`.
  package let fingerprint: String
  /// The marks, on the original's sheet, and the values of its fields.
  package let marks: Drawing

  package init(original: [UInt8], fingerprint: String, marks: Drawing) {
    self.original = original
    self.fingerprint = fingerprint
    self.marks = marks
  }
}

/// Keeps what is needed to correct the user's signed copies, so that the copies need hold none of
/// it. Each is found by the SHA-256 of its copy. docs/formats.md gives the layout.
package struct CorrectionStore: Sendable {
  package static let daysKept: Int = 90
  private static let formatLine = FormatLine("marks", version: 2)
  private static let recordSuffix: String = "marks"
  private static let originalSuffix: String = "original"
  private static let headSize: Int = 128

  /// Nil if the user has no home, and then nothing is kept.
  package let folder: String?

  package init(folder: String? = UserFolder.data.path("corrections")) {
    self.folder = folder
  }

  /// Whether nothing has ever been kept, so that the user has yet to be told.
  package var isUnused: Bool { folder.map { FileStamp(path: $0) == nil } ?? false }

  package func has(copy fingerprint: String) -> Bool {
    path(fingerprint, Self.recordSuffix).map(Self.isCurrent) ?? false
  }

  /// The fingerprint of `copy`, if something is kept for it.
  package func keptCopy(_ copy: [UInt8]) -> String? {
    let fingerprint = sha256(of: copy)
    return has(copy: fingerprint) ? fingerprint : nil
  }

  package func keptCopy(at path: String) -> String? {
    guard FileStamp(path: path)?.size ?? 0 > 0 else { return nil }
    return (try? readFile(path, limit: Limits.fileSize)).flatMap(keptCopy)
  }

  package func keep(_ correction: Correction, of copy: [UInt8]) throws {
    guard let folder, let record = path(sha256(of: copy), Self.recordSuffix),
      let original = path(correction.fingerprint, Self.originalSuffix)
    else { return }
    // A power cut costs no more than a convenience, so a batch does not wait for the disk twice.
    var calls = DiskCalls()
    calls.sync = { _ in 0 }
    let head =
      Self.formatLine.bytes + "\(correction.fingerprint) \(correction.original.count)\n".utf8
    let marks = try FileFormat.nibline.bytes(of: correction.marks, file: record)
    try makePrivateFolder(folder)
    // The record goes first, so that no other window takes the original for one that is unused.
    try replaceFile(record, with: head + marks, limit: .ownerOnly, calls: calls)
    guard !copy.starts(with: correction.original),
      FileStamp(path: original)?.size != correction.original.count
    else { return }
    try replaceFile(original, with: correction.original, limit: .ownerOnly, calls: calls)
  }

  /// Nil if nothing is kept for `copy`.
  package func correction(of copy: [UInt8]) throws -> Correction? {
    guard let record = path(sha256(of: copy), Self.recordSuffix), Self.isCurrent(record) else {
      return nil
    }
    let bytes = try readFile(record, limit: Limits.fileSize)
    try naming(record) { try Self.formatLine.check(bytes) }
    let damage = FileProblem(file: record, cause: ByteReader.damaged.cause)
    guard let head = Head(bytes), let kept = path(head.fingerprint, Self.originalSuffix) else {
      throw damage
    }
    var original = Array(copy.prefix(head.length))
    if sha256(of: original) != head.fingerprint {
      original = try readFile(kept, limit: head.length)
    }
    let marks = try readDrawing(from: Array(bytes[head.end...]), file: record, format: .nibline)
    guard marks.isWhole, sha256(of: original) == head.fingerprint else { throw damage }
    return Correction(original: original, fingerprint: head.fingerprint, marks: marks.drawing)
  }

  package func forget(copy fingerprint: String) throws {
    try remove { $0 == path(fingerprint, Self.recordSuffix) }
  }

  package func forgetAll() throws { try remove { _ in true } }

  package func forgetExpired() { try? remove { !Self.isCurrent($0) } }

  /// An original goes with the last record that needs it.
  private func remove(where isGone: (_ record: String) -> Bool) throws {
    guard let folder, FileStamp(path: folder) != nil else { return }
    let paths = try listFolder(folder).map { "\(folder)/\($0.name)" }
    var unused = Set(paths.filter { $0.pathExtension == Self.originalSuffix })
    for record in paths where record.pathExtension == Self.recordSuffix {
      if isGone(record) {
        try removeFile(record)
      } else if !unused.isEmpty, let head = Head(readStart(of: record, count: Self.headSize)) {
        unused.remove(path(head.fingerprint, Self.originalSuffix) ?? "")
      }
    }
    for original in unused { try removeFile(original) }
  }

  private func path(_ fingerprint: String, _ suffix: String) -> String? {
    folder.map { "\($0)/\(fingerprint).\(suffix)" }
  }

  private static func isCurrent(_ record: String) -> Bool {
    FileStamp(path: record).map { LocalTime.now.days(since: $0.modified) < Double(daysKept) }
      ?? false
  }

  /// The second line of a record, which names the original.
  private struct Head {
    let fingerprint: String
    let length: Int
    let end: Int

    init?(_ bytes: [UInt8]) {
      let line = bytes.prefix(headSize).dropFirst(formatLine.bytes.count).prefix { $0 != "\n" }
      let words = String(decoding: line, as: UTF8.self).split(separator: " ")
      guard words.count == 2, words[0].allSatisfy(\.isHexDigit), let length = Int(words[1]),
        length > 0, line.endIndex < bytes.count
      else { return nil }
      fingerprint = String(words[0])
      self.length = length
      end = line.endIndex + 1
    }
  }
}
