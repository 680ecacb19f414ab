import Document
import Formats
import GLibKit
import ImageKit
import Ink
import POSIXKit

/// The document is encrypted, and the password was absent or wrong.
package struct PasswordNeeded: Error, Equatable, CustomStringConvertible {
  package let file: String
  package let wasWrong: Bool

  package var description: String {
    FileProblem(
      file: file, cause: wasWrong ? localized("wrong password") : localized("needs a password")
    )
    .description
  }
}

/// A signed copy, and any warnings beyond those that opening its original gave.
package typealias SignedFile = (bytes: [UInt8], warnings: [String])

/// What PDFs and images have in common. Pages count from zero.
protocol PageSource: Sendable {
  var pageSizes: [Rect] { get }
  var warnings: [String] { get }
  var resolution: Point? { get }
  /// What the file is, and then what else it can be saved as.
  var formats: [DocumentFormat] { get }

  func render(page: Int, scale: Double, region: Rect, progress: Progress) throws -> Picture
  func signed(
    with marks: [Int: [Item]], fieldValues: [String: String], as format: DocumentFormat,
    progress: Progress
  ) throws -> SignedFile
}

/// A PDF or image to put ink on. It is read once, so later changes to the file do not reach it.
package final class SignableDocument: Sendable {
  private static let largestFile: Int = 1 << 30
  private static let mostPreviewPixels: Double = 1e8
  /// A user who types one of these expects a format that a signed copy cannot have.
  private static let foreignExtensions: Set<String> = [
    "nibline", "csv", "svg", "gif", "bmp", "tif", "tiff", "webp", "avif", "heic",
  ]

  package let backdrop: Backdrop
  /// What errors call the file.
  let name: String
  private let source: any PageSource

  /// Whether the file is a PDF, PNG or JPEG, by its first bytes or else by its extension.
  package static func isDocument(at path: String) -> Bool {
    DocumentFormat(recognizing: readStart(of: path, count: DocumentFormat.headerSize)) != nil
      || DocumentFormat(fileExtension: path.pathExtension) != nil
  }

  /// - Throws: `PasswordNeeded` or `FileProblem`.
  package convenience init(path: String, password: String? = nil) throws {
    try self.init(bytes: readFile(path, limit: Self.largestFile), path: path, password: password)
  }

  /// The same for a file that is read already.
  package init(bytes: [UInt8], path: String, password: String? = nil) throws {
    name = path.inputName
    guard let format = DocumentFormat(recognizing: bytes) else {
      throw FileProblem(file: name, cause: localized("not a PDF, PNG or JPEG file"))
    }
    if let codec = format.codec {
      source = try ImageSource(bytes: bytes, codec: codec, name: name)
    } else {
      source = try PDFSource(bytes: bytes, password: password, name: name)
    }
    backdrop = Backdrop(
      path: path.absolutePath, pageSizes: source.pageSizes, fingerprint: sha256(of: bytes))
  }

  private init(source: any PageSource, name: String, backdrop: Backdrop) {
    self.source = source
    self.name = name
    self.backdrop = backdrop
  }

  package var format: DocumentFormat { source.formats[0] }
  package var isImage: Bool { format != .pdf }
  /// What the user should know before signing, a line each.
  package var warnings: [String] { source.warnings }

  /// The boxes of the form's fields that show, in the order of the Tab key.
  package var formFields: [FormField] { pdf?.formFields ?? [] }
  /// Whether it is an XFA form whose pages only stand in for those that a script would lay out.
  package var isDynamicForm: Bool { pdf?.isDynamicForm ?? false }
  /// Whether its form has scripts that check, format or work out values. They are never run.
  package var hasScripts: Bool { pdf?.hasScripts ?? false }
  /// Whether it was signed here, and `reopenedForCorrection()` can take it apart.
  package var isCorrectable: Bool { pdf?.isCorrectable ?? false }
  /// Nil for an image. It is given the PDF decrypted and repaired.
  var poppler: Poppler? { pdf?.preview.poppler }

  private var pdf: PDFSource? { source as? PDFSource }

  /// Units to the inch, across and down; nil for an image that does not say.
  var resolution: Point? { source.resolution }

  /// `NAME-signed.pdf` or the like, beside the original.
  package var suggestedOutputPath: String {
    let path = backdrop.path
    guard let named = DocumentFormat(fileExtension: path.pathExtension) else {
      return "\(path)-signed.\(format.extensions[0])"
    }
    let ending = named == format ? path.pathExtension : format.extensions[0]
    return "\(path.deletingPathExtension)-signed.\(ending)"
  }

  /// The pixels of `region` of a page, counted from zero, at `scale` pixels to the unit.
  ///
  /// It blocks, and any thread may call it. Whatever lies beyond the page is transparent.
  package func render(page: Int, scale: Double, region: Rect, progress: Progress = Progress())
    throws -> Picture
  {
    let region = region.integral
    guard backdrop.pages.indices.contains(page), scale > 0, scale.isFinite, !region.isEmpty,
      region.width * region.height <= Self.mostPreviewPixels
    else {
      throw FileProblem(
        file: backdrop.path, place: localized("page \(page + 1)"),
        cause: localized("cannot be shown at this size"))
    }
    return try progress.unlessCancelled {
      try source.render(page: page, scale: scale, region: region, progress: progress)
    }
  }

  /// The same document, whose pages render with `values` in their fields. It blocks.
  ///
  /// An empty value shows an empty field, to draw a `FieldLayout` over. Signing is not affected.
  package func showing(fieldValues values: [String: String]) throws -> SignableDocument {
    guard let pdf else { return self }
    return SignableDocument(source: try pdf.showing(values), name: name, backdrop: backdrop)
  }

  /// What a copy that was signed here was made of, to edit and sign afresh. It blocks.
  ///
  /// The original goes by this copy's path, and its `items` lie on the sheet.
  package func reopenedForCorrection() throws -> (
    original: SignableDocument, items: [Item], fieldValues: [String: String]
  ) {
    guard let parts = try pdf?.takenApart() else {
      throw FileProblem(
        file: name, cause: localized("was not signed here, or has been changed since"))
    }
    // An original that had to be rewritten comes out differently each time, unlike its copy.
    let copy = pdf?.bytes ?? []
    let identity = copy.starts(with: parts.original.bytes) ? parts.original.bytes : copy + [0]
    let sheet = Backdrop(
      path: backdrop.path, pageSizes: parts.original.pageSizes,
      fingerprint: sha256(of: identity))
    let original = SignableDocument(source: parts.original, name: name, backdrop: sheet)
    return (original, parts.items, parts.values)
  }

  /// The document to put marks on that were made on `marked`: this one, unless they were being
  /// corrected on the original inside it. It blocks.
  package func version(under marked: Backdrop) -> SignableDocument {
    guard isCorrectable, marked.compared(with: backdrop) != .same,
      let original = try? reopenedForCorrection().original,
      marked.compared(with: original.backdrop) == .same
    else { return self }
    return original
  }

  /// Throws a `FileProblem` that lists the near names if one of `names` is not a field's.
  package func checkFields(named names: some Collection<String>) throws(FileProblem) {
    let known = Set(formFields.map(\.name))
    guard let stranger = names.filter({ !known.contains($0) }).min() else { return }
    let nearest = known.sorted().nearest(to: stranger, count: 3).map { "'\($0)'" }
    let cause =
      if isDynamicForm {
        localized("the document is a dynamic XFA form, which cannot be filled")
      } else if nearest.isEmpty {
        localized("the document has no fields")
      } else {
        localized("no such field; the nearest: \(nearest.joined(separator: ", "))")
      }
    throw FileProblem(file: name, place: localized("field '\(stranger)'"), cause: cause)
  }

  /// A PDF with `items` and `fieldValues` for a printer, which needs no password. Nil for an image.
  package func printable(with items: [Item], fieldValues: [String: String], progress: Progress)
    throws -> SignedFile?
  {
    guard let pdf else { return nil }
    let additions = try pdf.additions(marks: backdrop.marksByPage(items), values: fieldValues)
    return try pdf.printable(with: additions, progress: progress)
  }

  /// Why signing so would break the document's certification, to ask about first.
  package func certificationBreach(by items: [Item], fieldValues: [String: String]) -> String? {
    guard pdf?.isCertified == true else { return nil }
    let additions = try? pdf?.additions(marks: backdrop.marksByPage(items), values: fieldValues)
    return additions.flatMap { pdf?.breach(by: $0) }
  }

  /// The warning that some of `marks`, measured from their pages, run over the edge.
  private func overrunWarnings(for marks: [Int: [Item]]) -> [String] {
    let overrun = marks.filter { page, items in
      let frame = backdrop.pages[page]
      return !frame.offset(by: -frame.origin).expanded(by: Placement.slack).contains(items.bounds)
    }
    return placingWarnings(lengths: [], overrun: overrun.keys.sorted())
  }

  /// The document with `items`, which lie on the backdrop's sheet. Nothing is written to `path`:
  /// its extension picks the format, and without a known one the format stays.
  package func signed(
    with items: [Item], fieldValues: [String: String] = [:], as path: String,
    progress: Progress = Progress()
  )
    throws -> SignedFile
  {
    let marks = backdrop.marksByPage(items)
    var result = try signed(
      withMarks: marks, fieldValues: fieldValues, as: path, progress: progress)
    result.warnings += overrunWarnings(for: marks)
    if backdrop.leavesOut(anyOf: items) {
      result.warnings.append(localized("\(path): ink that lies beside the pages is left out"))
    }
    return result
  }

  /// The same for marks that are measured from the top left of their pages.
  package func signed(
    withMarks marks: [Int: [Item]], fieldValues: [String: String] = [:], as path: String,
    format chosen: DocumentFormat? = nil, progress: Progress = Progress()
  ) throws -> SignedFile {
    let target = chosen ?? DocumentFormat(fileExtension: path.pathExtension) ?? format
    let isMisnamed = chosen == nil && Self.foreignExtensions.contains(path.pathExtension)
    guard source.formats.contains(target), !isMisnamed else {
      let rule =
        isImage
        ? localized("an image can be saved only as PNG or JPEG") : localized("a PDF stays a PDF")
      throw FileProblem(file: path, cause: rule)
    }
    try checkFields(named: fieldValues.keys)
    guard isImage || marks.values.allSatisfy(\.hiddenAreas.isEmpty) else {
      throw FileProblem(
        file: path, cause: localized("part of a PDF cannot be hidden: its text would remain"))
    }
    return try source.signed(with: marks, fieldValues: fieldValues, as: target, progress: progress)
  }
}
