import POSIXKit
import Signing

/// Where `sign` puts its copies: in one file, or in a folder under the documents' own names.
struct Destination: Sendable {
  private let path: String
  private let isFolder: Bool

  init(_ path: String, for documents: [String], format: DocumentFormat?) throws(UsageError) {
    self.path = path
    isFolder =
      path.utf8.last == UInt8(ascii: "/") || (path != "-" && (try? listFolder(path)) != nil)
    guard isFolder else {
      guard documents.count == 1 else { throw Self.needsFolder("several documents") }
      return
    }
    guard !documents.contains("-") else {
      throw UsageError("standard input has no name to take into a folder")
    }
    var owners: [String: String] = [:]
    for document in documents {
      let name = Self.name(of: document, suffix: "", format: format)
      if let first = owners.updateValue(document, forKey: name) {
        throw UsageError("\(first) and \(document) would both be written as \(name)")
      }
    }
  }

  /// Copies from the rows of a table are `NAME-1.pdf` and so on, padded to sort in order.
  func paths(for document: String, copies: Int, isNumbered: Bool, format: DocumentFormat?) throws
    -> [String]
  {
    guard isFolder else {
      guard copies == 1 else { throw Self.needsFolder("several rows") }
      return [path]
    }
    let folder = path.utf8.last == UInt8(ascii: "/") ? path : path + "/"
    return try (1...copies).map { number in
      let padding = String(repeating: "0", count: String(copies).count - String(number).count)
      let suffix = isNumbered ? "-\(padding)\(number)" : ""
      let output = folder + Self.name(of: document, suffix: suffix, format: format)
      guard FileStamp(path: output) != FileStamp(path: document) else {
        throw FileProblem(file: document, cause: "its copy would replace it; choose another folder")
      }
      return output
    }
  }

  /// The folder is made only once there is something to put in it.
  func write(_ bytes: [UInt8], to output: String) throws {
    if isFolder { try makeFolder(path) }
    try replaceFile(output, with: bytes)
  }

  private static func name(of document: String, suffix: String, format: DocumentFormat?) -> String {
    let stem = document.fileName.deletingPathExtension
    let own = String(Substring(document.fileName.utf8.dropFirst(stem.utf8.count)))
    return stem + suffix + (format.map { ".\($0.extensions[0])" } ?? own)
  }

  private static func needsFolder(_ reason: String) -> UsageError {
    UsageError("with \(reason), -o must be a folder, ending in /")
  }
}
