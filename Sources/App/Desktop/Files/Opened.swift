import Document
import Editor
import Formats
import POSIXKit
import Signing

/// A file that has been read and is ready for the window.
struct Opened: Sendable {
  var content: ReadResult
  /// The PDF or image under the drawing.
  var document: SignableDocument?
  /// The same with its fields emptied, if any holds a value.
  private(set) var blankDocument: SignableDocument?
  var path: String?
  /// Set if Save may write straight back to `path`, which is so only for a whole `.nibline` file.
  var stamp: FileStamp?
  /// Where it was recovered from, in which case it is saved nowhere.
  var recoveredFrom: UnsavedWork?

  static var extensions: [String] {
    FileFormat.readable.flatMap(\.extensions) + DocumentFormat.allCases.flatMap(\.extensions)
  }

  init(drawing: Drawing) {
    content = ReadResult(drawing: drawing)
  }

  /// - Throws: `PasswordNeeded`, or a problem with the file.
  init(path: String, password: String? = nil, progress: Progress = Progress()) throws {
    self.path = path.absolutePath
    if SignableDocument.isDocument(at: path) {
      let document = try SignableDocument(path: path, password: password)
      content = ReadResult(
        drawing: Drawing(backdrop: document.backdrop), warnings: document.warnings)
      try take(document)
      return
    }
    if FileFormat.nibline.extensions.contains(path.pathExtension) { stamp = FileStamp(path: path) }
    content = try readDrawing(at: path, progress: progress)
    if !content.isWhole { stamp = nil }
    try findDocument(password: password)
  }

  init(recovering work: UnsavedWork, password: String?, progress: Progress) throws {
    content = try work.load(progress: progress)
    path = work.originalPath
    recoveredFrom = work
    try findDocument(password: password)
  }

  /// The original of a copy that was signed here, with the copy's marks on it. Save replaces the
  /// copy, if that is still as `stamp` says.
  init(correcting copy: SignableDocument, stamp: FileStamp?) throws {
    let parts = try copy.reopenedForCorrection()
    var drawing = Drawing(items: parts.items, backdrop: parts.original.backdrop)
    for (name, value) in parts.fieldValues {
      drawing.apply(drawing.edit(settingField: name, to: value))
    }
    content = ReadResult(drawing: drawing, warnings: parts.original.warnings)
    path = copy.backdrop.path
    self.stamp = stamp
    try take(parts.original)
  }

  /// The document, if it is a copy that was signed here and nothing has been put on it since.
  var correctableCopy: SignableDocument? {
    let isUntouched = content.drawing.isEmpty && content.drawing.fieldValues.isEmpty
    return isUntouched && document?.isCorrectable == true ? document : nil
  }

  /// The document's path, if it is no longer the one that the marks were made on.
  var changedDocument: String? {
    guard let document, let match = content.drawing.backdrop?.compared(with: document.backdrop)
    else { return nil }
    return match == .changed || match == .otherPages ? document.backdrop.path : nil
  }

  private mutating func take(_ document: SignableDocument) throws {
    let filled = document.formFields.filter { $0.isEditable && $0.value != $0.blankValue }
    let blanks = Dictionary(filled.map { ($0.name, "") }) { first, _ in first }
    blankDocument = blanks.isEmpty ? nil : try document.showing(fieldValues: blanks)
    self.document = document
  }

  /// Reopens the document that a stored drawing lies on. Without it, the pages are blank.
  private mutating func findDocument(password: String?) throws(PasswordNeeded) {
    guard let backdrop = content.drawing.backdrop else { return }
    do {
      let found = try SignableDocument(path: backdrop.path, password: password).version(
        under: backdrop)
      try take(found)
      stamp = nil
      content.warnings += found.warnings
      if backdrop.compared(with: found.backdrop) == .unknown {
        let doubt = tr("these marks are too old to tell whether it has changed under them")
        content.warnings.append("\(backdrop.path): \(doubt.text)")
      }
    } catch let error as PasswordNeeded {
      throw error
    } catch {
      content.warnings.append(
        tr("\(String(describing: error)). The ink is shown on blank pages.").text)
    }
  }
}
