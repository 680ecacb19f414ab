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
  let hasScripts: Bool
  let isCorrectable: Bool
  let bytes: [UInt8]
  private(set) var preview: PDFPreview
  private let password: String?
  private let name: String
  private let userUnits: [Double]
  private let protection: Protection
  private let needsRewriting: Bool

  init(bytes: [UInt8], password: String?, name: String) throws {
    self.bytes = bytes
    self.password = password
    self.name = name
    do {
      let file = try Self.parse(bytes, password: password ?? "")
      let pages = try file.pages().map(PDFPage.init)
      guard !pages.isEmpty else { throw FileProblem(file: name, cause: localized("has no pages")) }
      pageSizes = pages.map(\.displayedSize)
      userUnits = pages.map(\.userUnit)
      let form = AcroForm(of: file, pages: pages)
      isDynamicForm = file.catalog["NeedsRendering"].isTrue
      formFields = isDynamicForm ? [] : form.fields
      hasScripts = isDynamicForm || (!formFields.isEmpty && form.hasScripts)
      isCorrectable = CorrectionRecord(in: file, bytes: bytes) != nil
      protection = Protection(of: file)
      let condition = PDFCondition(of: file)
      needsRewriting = condition.needsRewriting
      warnings = condition.warnings.map { "\(name): \($0)" }
      // Poppler takes a password only on its command line, which other users can read. It also
      // repairs in its own way, and the preview has to show what will be saved.
      let shown = needsRewriting ? try file.rewritten(keepingEncryption: false) : bytes
      preview = PDFPreview(poppler: Poppler(bytes: shown, name: name))
    } catch {
      throw Self.error(for: error, name: name, password: password)
    }
  }

  func render(page: Int, scale: Double, region: Rect, progress: Progress) throws -> Picture {
    let onPage = Transform(scale: scale).apply(pageSizes[page]).integral.intersection(region)
    // Poppler takes a page's units for points, whatever `/UserUnit` says.
    return try preview.render(
      page: page, scale: scale * userUnits[page], area: onPage, within: region, progress: progress)
  }

  func signed(
    with marks: [Int: [Item]], fieldValues: [String: String], as format: DocumentFormat,
    progress: Progress
  ) throws -> SignedFile {
    try signed(with: additions(marks: marks, values: fieldValues), progress: progress)
  }

  /// - Throws: `FileProblem` for a value that its field does not take.
  func additions(marks: [Int: [Item]], values: [String: String]) throws -> Additions {
    try Additions(marks: marks, values: values, fields: formFields, file: name)
  }

  var isCertified: Bool { protection.certification != nil }

  /// Why `additions` break the file's certification, if they do.
  func breach(by additions: Additions, isRewritten: Bool = false) -> String? {
    protection.breach(by: additions, isRewritten: isRewritten || needsRewriting)
  }

  private func signed(with additions: Additions, progress: Progress) throws -> SignedFile {
    guard !additions.isEmpty else { return (bytes, []) }
    return try reading { file in
      let keepsCertification = protection.certification != nil && breach(by: additions) == nil
      let copy = try SignedCopy(
        of: file, with: additions, keepsCertification: keepsCertification, progress: progress)
      // Adding an object makes libqpdf read all the others, which may show damage only now.
      let condition = PDFCondition(of: file)
      let update = condition.needsRewriting ? nil : IncrementalUpdate(to: bytes)
      CorrectionRecord.add(
        items: sheetItems(of: additions.marks), values: additions.values,
        origin: update == nil ? .rewritten(try reading { $0 }) : .prefix(length: bytes.count),
        to: copy.changes)
      let output = try update?.appending(copy.changes) ?? file.rewritten(keepingEncryption: true)
      try file.check()
      var lines = condition.warnings + cautions(about: additions) + copy.warnings
      if let reason = breach(by: additions, isRewritten: update == nil) {
        lines.append(localized("is certified, and this breaks the certification: \(reason)"))
      }
      return (output, lines.map { "\(name): \($0)" }.filter { !warnings.contains($0) })
    }
  }

  /// The same file, previewed with `values` in its fields.
  func showing(_ values: [String: String]) throws -> PDFSource {
    guard !values.isEmpty else { return self }
    var shown = self
    shown.preview = PDFPreview(
      poppler: Poppler(bytes: try plainCopy(with: Additions(values: values)), name: name))
    return shown
  }

  func printable(with additions: Additions, progress: Progress) throws -> SignedFile {
    let lines =
      protection.allowsPrinting ? [] : [localized("its permissions ask that it not be printed")]
    let output =
      additions.isEmpty ? preview.poppler.bytes : try plainCopy(with: additions, progress: progress)
    return (output, (lines + additions.warnings).map { "\(name): \($0)" })
  }

  /// A copy to show or print, and not to keep: it has no encryption and no record of its marks.
  private func plainCopy(with additions: Additions, progress: Progress = Progress()) throws
    -> [UInt8]
  {
    try reading { file in
      let copy = try SignedCopy(
        of: file, with: additions, keepsCertification: false, progress: progress)
      let update = PDFCondition(of: file).needsRewriting ? nil : IncrementalUpdate(to: bytes)
      return try update?.appending(copy.changes) ?? file.rewritten(keepingEncryption: false)
    }
  }

  /// What a copy that was signed here was made of. Nil for any other file.
  func takenApart() throws -> (original: PDFSource, items: [Item], values: [String: String])? {
    try reading { file in
      guard let record = CorrectionRecord(in: file, bytes: bytes) else { return nil }
      let items = try record.items(name: name)
      let values = record.values
      let original = try record.original(from: bytes)
      return (try PDFSource(bytes: original, password: password, name: name), items, values)
    }
  }

  private func cautions(about additions: Additions) -> [String] {
    var lines = additions.warnings
    if protection.isOverstepped(by: additions) {
      lines.append(localized("its permissions allow only form filling, and no ink"))
    }
    if hasScripts, !additions.values.isEmpty {
      lines.append(
        localized("has scripts, which Nibline does not run: check its totals and formats yourself"))
    }
    return lines
  }

  /// An item of a drawing that lies on two pages comes once.
  private func sheetItems(of marks: [Int: [Item]]) -> [Item] {
    let pages = Backdrop(path: name, pageSizes: pageSizes).pages
    var seen: Set<Item.ID> = []
    return pages.indices.flatMap { page in
      marks[page, default: []].filter { $0.id == 0 || seen.insert($0.id).inserted }
        .map { $0.applying(Transform(offset: pages[page].origin)) }
    }
  }

  /// Runs `work` on a fresh parse.
  private func reading<Value>(_ work: (PDFFile) throws -> Value) throws -> Value {
    do {
      return try work(Self.parse(bytes, password: password ?? ""))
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
    case .unreadable(let cause):
      FileProblem(file: name, cause: localized("not a readable PDF (\(cause))"))
    case .lostEncryption:
      FileProblem(file: name, cause: localized("this version of libqpdf cannot keep it encrypted"))
    case .noLibrary(let cause):
      FileProblem(file: name, cause: localized("PDFs need libqpdf (\(cause))"))
    case nil: failure
    }
  }
}
