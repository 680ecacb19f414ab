import Document
import Formats
import POSIXKit
import Rendering
import Signing

extension Option {
  static let inkOnly: Option = Option("ink-only", "Write the marks without the document under them")
}

extension FileFormat {
  /// It has no writer, since only a marked image comes out so.
  private static let jpeg: FileFormat = FileFormat(
    title: "JPEG image", extensions: DocumentFormat.jpeg.extensions)
  /// What a drawing can become, whether or not it lies on a document.
  static let ofDrafts: [FileFormat] = writable + [jpeg]
}

/// A file to write. Make it before the work, so that a wrong name costs none.
struct InkOutput {
  let path: String
  let format: FileFormat

  /// Takes the format that is `named`, or else that of the extension, or else the only one.
  init(
    _ path: String, named name: String? = nil, among formats: [FileFormat] = FileFormat.writable
  ) throws(UsageError) {
    guard let format = name.map(formats.named) ?? formats.implied(by: path) else {
      let problem =
        switch (name, path) {
        case (let name?, _): "cannot write the format '\(name)'"
        case (nil, "-"): "standard output needs --format"
        default: "\(path): the extension is not that of a format to write"
        }
      throw UsageError("\(problem); choose from \(formats.filter { $0.write != nil }.names)")
    }
    self.path = path
    self.format = format
  }

  func prepare(_ work: Work, options: OutputOptions = OutputOptions()) throws -> Output {
    guard format.write != nil || work.document != nil else {
      throw UsageError("\(path): only marks on an image can be written as \(format.name)")
    }
    // An image that is not scaled keeps its orientation, profile and resolution.
    let keepsImage =
      format.name == FileFormat.png.name && work.document?.isImage == true
      && options.picture.scale == 1 && options.picture.background == nil
    let isCopy = keepsImage || format.write == nil
    let kind: OutputFormat =
      isCopy ? .copy(DocumentFormat(fileExtension: format.name)) : .file(format)
    return try showingProgress("Writing") {
      try Output(of: work, as: kind, options: options, to: path, progress: $0)
    }
  }

  func write(_ work: Work, options: OutputOptions = OutputOptions(), by writer: OutputWriter) throws
  {
    warn(try writer.write(prepare(work, options: options)))
  }

  /// Writes a drawing, and with it the document that it lies on, if the format can show that.
  ///
  /// - Parameter draft: The file that holds the drawing, beside which its document may be.
  func write(
    _ drawing: Drawing, from draft: String?, options: OutputOptions = OutputOptions(),
    acceptingChanges: Bool = false, arguments: Arguments
  ) throws {
    let writer = OutputWriter(arguments)
    var work = Work(drawing, from: [draft, arguments.value(.passwordFile)].compactMap { $0 })
    var warnings: [String] = []
    if arguments.has(.inkOnly) {
      work.drawing = Drawing(paper: drawing.paper).with(items: drawing.items)
    } else if let marked = drawing.backdrop, format.isPicture || format.write == nil {
      let document = try findDocument(under: marked, beside: draft, password: arguments.password())
      work.document = document
      let match = marked.compared(with: document.backdrop)
      if match == .unknown {
        warnings.append(
          "\(marked.path): these marks are too old to tell whether it has changed since")
      } else if match != .same {
        let change = Objection(file: marked.path, cause: "has changed since these marks were made")
        warnings += acceptingChanges ? [change.description] : try writer.overrule([change])
      }
    }
    warn(try warnings + writer.write(prepare(work, options: options)))
    if work.document != nil { writer.finish() }
  }
}
