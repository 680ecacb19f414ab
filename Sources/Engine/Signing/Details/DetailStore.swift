import Formats
import POSIXKit

/// Keeps the user's details in a file that only they can read. Its methods block.
package struct DetailStore: Sendable {
  /// Nil if the user has no home.
  private let path: String?

  package init(path: String? = UserFolder.data.path("details")) {
    self.path = path
  }

  package func load() throws -> PersonalDetails {
    var details = PersonalDetails()
    guard let path, FileStamp(path: path) != nil else { return details }
    let values = try DetailsFile.load(from: path)
    for detail in Detail.kept { details.set(detail, to: values[detail.rawValue] ?? "") }
    return details
  }

  /// Empty details leave no file.
  package func save(_ details: PersonalDetails) throws {
    // With no home, `prepare` throws the explanation.
    let path = try path ?? UserFolder.data.prepare()
    guard !details.isEmpty else {
      if FileStamp(path: path) != nil { try removeFile(path) }
      return
    }
    try makePrivateFolder(path.folderPath)
    let values = Detail.kept.compactMap { detail in
      details.entry(detail).map { (detail.rawValue, $0) }
    }
    try DetailsFile.save(values, to: path)
  }
}
