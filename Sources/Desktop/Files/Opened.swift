import Document
import Formats
import POSIXKit
import Signing

/// A file that has been read and is ready for the window.
struct Opened: Sendable {
  var drawing: Drawing
  var warnings: [String] = []
  var isWhole = true
  /// The PDF or image under the drawing.
  var document: SignableDocument?
  var path: String?
  /// Set if Save may write straight back to `path`, which is so only for a `.nibline` file.
  var stamp: FileStamp?

  static var extensions: [String] {
    FileFormat.readable.flatMap(\.extensions) + DocumentFormat.allCases.flatMap(\.extensions)
  }

  init(drawing: Drawing) {
    self.drawing = drawing
  }

  /// - Throws: `PasswordNeeded`, or a problem with the file.
  init(path: String, password: String? = nil) throws {
    self.path = path.absolutePath
    if SignableDocument.isDocument(at: path) {
      let document = try SignableDocument(path: path, password: password)
      (self.document, drawing, warnings) = (
        document, Drawing(backdrop: document.backdrop), document.warnings
      )
      return
    }
    if FileFormat.nibline.extensions.contains(path.pathExtension) { stamp = FileStamp(path: path) }
    let result = try readDrawing(at: path)
    (drawing, warnings) = (result.drawing, result.warnings)
    try findDocument(password: password)
  }

  /// Reopens the document that a stored drawing lies on. Without it, the pages are blank.
  mutating func findDocument(password: String?) throws(PasswordNeeded) {
    guard let backdrop = drawing.backdrop else { return }
    do {
      let found = try SignableDocument(path: backdrop.path, password: password)
      guard found.backdrop.pages == backdrop.pages else {
        throw FileProblem(file: backdrop.path, cause: "its pages have changed")
      }
      (document, stamp) = (found, nil)
      warnings += found.warnings
    } catch let error as PasswordNeeded {
      throw error
    } catch {
      warnings.append("\(error). The ink is shown on blank pages.")
    }
  }
}
