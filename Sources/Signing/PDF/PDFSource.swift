import Document
import Ink
import POSIXKit
import QPDFKit

/// A PDF in memory. Each signing parses it afresh, so no state is shared or left behind.
struct PDFSource: PageSource {
  let formats: [DocumentFormat] = [.pdf]
  let resolution: Point? = Point(x: PDFPreview.pointsPerInch, y: PDFPreview.pointsPerInch)
  let pageSizes: [Rect]
  let warnings: [String]
  let formFields: [FormField]
  let isDynamicForm: Bool
  let preview: PDFPreview
  private let bytes: [UInt8]
  private let password: String?
  private let name: String
  private let userUnits: [Double]

  init(bytes: [UInt8], password: String?, name: String) throws {
    (self.bytes, self.password, self.name) = (bytes, password, name)
    do {
      let file = try Self.parse(bytes, password: password ?? "")
      let pages = try file.pages().map(PDFPage.init)
      guard !pages.isEmpty else { throw FileProblem(file: name, cause: "has no pages") }
      formFields = AcroForm(of: file, pages: pages).fields
      isDynamicForm = file.catalog["NeedsRendering"].isTrue
      let condition = PDFCondition(of: file)
      (pageSizes, userUnits) = (pages.map(\.displayedSize), pages.map(\.userUnit))
      warnings = condition.warnings.map { "\(name): \($0)" }
      // Poppler takes a password only on its command line, which other users can read. It also
      // repairs in its own way, and the preview has to show what will be saved.
      let shown = condition.needsRewriting ? try file.rewritten(keepingEncryption: false) : bytes
      preview = PDFPreview(bytes: shown, name: name)
    } catch {
      throw Self.error(for: error, name: name, password: password)
    }
  }

  func render(page: Int, scale: Double, region: Rect) throws -> Picture {
    let onPage = Transform(scale: scale).apply(pageSizes[page]).integral.intersection(region)
    // Poppler takes a page's units for points, whatever `/UserUnit` says.
    return try preview.render(
      page: page, scale: scale * userUnits[page], area: onPage, within: region)
  }

  func signed(with marks: [Int: [Item]], as format: DocumentFormat) throws -> SignedFile {
    guard !marks.isEmpty else { return (bytes, []) }
    do {
      let file = try Self.parse(bytes, password: password ?? "")
      let pages = try file.pages()
      let changes = PDFChanges(to: file)
      var stamper = PageStamper(changes: changes)
      for (index, page) in pages.enumerated() {
        if let items = marks[index] { stamper.stamp(items, on: PDFPage(page)) }
      }
      // Adding an object makes libqpdf read all the others, which may show damage only now.
      let condition = PDFCondition(of: file)
      let update = condition.needsRewriting ? nil : IncrementalUpdate(to: bytes)
      let output = try update?.appending(changes) ?? file.rewritten(keepingEncryption: true)
      try file.check()
      return (output, condition.warnings.map { "\(name): \($0)" }.filter { !warnings.contains($0) })
    } catch {
      throw Self.error(for: error, name: name, password: password)
    }
  }

  /// AES-256 takes a password in UTF-8, and the older ciphers in what is nearly Latin-1.
  private static func parse(_ bytes: [UInt8], password: String) throws -> PDFFile {
    let latin = password.unicodeScalars.compactMap { UInt8(exactly: $0.value) }
    do {
      return try PDFFile(bytes: bytes, password: Array(password.utf8))
    } catch {
      guard case .wrongPassword = error, latin.count == password.unicodeScalars.count
      else { throw error }
      return try PDFFile(bytes: bytes, password: latin)
    }
  }

  private static func error(for failure: any Error, name: String, password: String?) -> any Error {
    switch failure as? PDFFile.Failure {
    case .wrongPassword: PasswordNeeded(file: name, wasWrong: password != nil)
    case .unreadable(let cause): FileProblem(file: name, cause: "not a readable PDF (\(cause))")
    case .noLibrary(let cause): FileProblem(file: name, cause: "PDFs need libqpdf (\(cause))")
    case nil: failure
    }
  }
}
