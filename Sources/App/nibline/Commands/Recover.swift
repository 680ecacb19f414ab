import Document
import Formats
import POSIXKit
import Signing

private let output: Option = .output(
  "Write the newest unsaved drawing to this file", occurrence: .optional)
private let acceptChanged: Option = Option(
  "accept-changed", "Put marks on their document even if it has changed since")
private let discard: Option = Option(
  "discard", "Take the newest off the list for good, after writing it if there is an OUT")

extension Subcommand {
  static let recover: Subcommand = Subcommand(
    "recover", "List unsaved drawings, or write the newest",
    details: """
      Unsaved drawings come from windows that crashed or were killed. The list gives the time, the \
      number of items and the file of each, newest first. Writing one to a .nibline file takes it \
      off the list, if all of it could be read; any other format holds less, so it stays. Marks on \
      a PDF or an image, written in its format, give the marked document.
      """,
    options: [output, .format, .passwordFile, acceptChanged, discard]
  ) { arguments in
    let target = try arguments.value(output).map { try Target($0, named: arguments.value(.format)) }
    if let note = CrashNote.takeUnseen() { report("a note on the last crash is in \(note)") }
    let found = UnsavedWork.all { warn(["\($0)"]) }
    guard target != nil || arguments.has(discard) else {
      if found.isEmpty { report("there are no unsaved drawings") }
      return try printLines(found.map(listing))
    }
    guard let newest = found.first else { throw Failure("there are no unsaved drawings") }
    let isSaved = try target?.write(newest, arguments: arguments) ?? false
    if isSaved || arguments.has(discard) { newest.discard() }
  }
}

private func listing(of work: UnsavedWork) -> String {
  let count = (try? work.load())?.drawing.count
  let contents = count.map { "\($0) \($0 == 1 ? "item" : "items")" } ?? "unreadable"
  return "\(work.time)\t\(contents)\t\((work.originalPath ?? "untitled").onOneLine)"
}

/// Where recovered work goes: into a drawing, a picture of its ink, or a copy of its document.
private struct Target {
  private let path: String
  private let formatName: String?
  /// Set if a marked document could have this format.
  private let documentFormat: DocumentFormat?

  init(_ path: String, named name: String?) throws(UsageError) {
    self.path = path
    formatName = name
    documentFormat = DocumentFormat(fileExtension: name?.lowercased() ?? path.pathExtension)
    if documentFormat == nil { _ = try InkOutput(path, named: name) }
  }

  /// Tells whether the file now holds all that the log does.
  func write(_ work: UnsavedWork, arguments: Arguments) throws -> Bool {
    let result = try showingProgress("Recovering") { try work.load(progress: $0) }
    let drawing = result.drawing
    guard result.isWhole || !drawing.isEmpty || !drawing.fieldValues.isEmpty else {
      throw Failure(
        "\(result.warnings.joined(separator: "; ")); nothing was recovered, and the log is kept")
    }
    var warnings = result.warnings
    var isDraft = false
    if let backdrop = drawing.backdrop, suits(backdrop) {
      warnings += try writeDocument(under: drawing, backdrop: backdrop, arguments: arguments)
    } else {
      let output = try InkOutput(path, named: formatName)
      try output.write(drawing)
      isDraft = output.format.name == FileFormat.nibline.name
      if let backdrop = drawing.backdrop, !isDraft {
        warnings.append("\(path.outputName) has only the marks, without \(backdrop.path)")
      }
    }
    if !result.isWhole, !arguments.has(discard) {
      warnings.append("the log is kept, since not all of it was recovered; --discard removes it")
    }
    warn(warnings)
    // A pipe or a device keeps nothing.
    return result.isWhole && isDraft && path != "-" && FileStamp(path: path)?.size ?? 0 > 0
  }

  /// Whether a copy of the document can have this format: a PDF stays a PDF, and an image an image.
  private func suits(_ backdrop: Backdrop) -> Bool {
    guard let documentFormat else { return false }
    let own = DocumentFormat(fileExtension: backdrop.path.pathExtension) ?? documentFormat
    return (own == .pdf) == (documentFormat == .pdf)
  }

  /// Gives the warnings.
  private func writeDocument(under drawing: Drawing, backdrop: Backdrop, arguments: Arguments)
    throws -> [String]
  {
    guard FileStamp(path: backdrop.path) != nil else {
      throw FileProblem(
        file: backdrop.path,
        cause: "the document under these marks is gone; a .nibline file can hold them alone")
    }
    let document = try openDocument(backdrop.path, password: arguments.password()).version(
      under: backdrop)
    var warnings = document.warnings
    switch backdrop.compared(with: document.backdrop) {
    case .same: break
    case .unknown:
      warnings.append("\(backdrop.path): this older log cannot tell whether it has changed since")
    case .changed, .otherPages:
      let change = "has changed since these marks were made"
      guard arguments.has(acceptChanged) else {
        throw FileProblem(
          file: backdrop.path, cause: "\(change); --accept-changed puts them on it all the same")
      }
      warnings.append("\(backdrop.path): \(change)")
    }
    let marks = document.backdrop.marksByPage(drawing.items)
    if document.backdrop.leavesOut(anyOf: drawing.items) {
      warnings.append("\(path.outputName): ink that lies beside the pages is left out")
    }
    let signed = try document.signed(
      withMarks: marks, fieldValues: drawing.fieldValues, as: path, format: documentFormat)
    try replaceFile(path, with: signed.bytes)
    return warnings + signed.warnings
  }
}
