import Formats
import Signing

/// What the desktop does with files for the window.
package protocol FileActions: AnyObject {
  /// What the export panel offers.
  var exportFormats: [FileFormat] { get }
  /// Newest first.
  var recentFiles: [String] { get }
  /// The PDF or image under the ink.
  var document: SignableDocument? { get }
  func new()
  /// Nil asks the user which.
  func open(_ path: String?)
  /// Asks for a picture, and puts it on the sheet.
  func insertPicture()
  /// Those of `recentFiles` that are still there.
  func findRecentFiles(then use: @escaping ([String]) -> Void)
  func save(choosingName: Bool)
  /// Keeps the marks on a document as a drawing, to go on with later.
  func saveDraft()
  func print()
  func export(_ snapshot: Snapshot, as format: FileFormat, options: WriteOptions)
  func export(_ handout: Handout)
  func quit()
}
