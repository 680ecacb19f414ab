import Document
import POSIXKit

/// A drawing that was read, and what the reader had to skip or assume, a line each.
package struct ReadResult: Sendable {
  package var drawing: Drawing
  package var warnings: [String]
  /// Whether the curves are the file's own, rather than smoothed while reading.
  package let hasStoredCurves: Bool
  /// False for a file that is cut short or damaged, of which only a part was read.
  package var isWhole: Bool
  /// What a notebook has besides ink and text. `importDrawing` puts that into the drawing.
  package var notebook: Notebook?

  package init(
    drawing: Drawing, warnings: [String] = [], hasStoredCurves: Bool = false, isWhole: Bool = true
  ) {
    self.drawing = drawing
    self.warnings = warnings
    self.hasStoredCurves = hasStoredCurves
    self.isWhole = isWhole
  }
}

/// Choices for a picture of the ink. Formats that hold strokes ignore scale and background.
package struct WriteOptions: Sendable {
  package var scale: Double
  /// Transparent if nil.
  package var background: Color?
  /// Lays a PDF out on pages of this size, instead of on one page that fits the ink.
  package var paper: PaperSize?
  /// For every writer to report to. ``FileFormat/bytes(of:file:options:progress:)`` sets it.
  package fileprivate(set) var progress = Progress()

  package init(scale: Double = 1, background: Color? = nil) {
    self.scale = scale
    self.background = background
  }
}

/// One kind of file that Nibline reads, writes or both. `file` is the name to use in errors.
package struct FileFormat: Sendable {
  package typealias Reader =
    @Sendable (_ bytes: [UInt8], _ file: String, _ pen: Pen, _ progress: Progress) throws ->
    ReadResult
  package typealias Writer =
    @Sendable (_ drawing: Drawing, _ file: String, _ options: WriteOptions) throws -> [UInt8]

  /// What people call it, such as "PNG image".
  package let title: String
  /// In lower case. The first is also the format's name for `--format`.
  package let extensions: [String]
  /// Whether a file that starts with these bytes is of this format.
  let recognizes: @Sendable (_ head: [UInt8]) -> Bool
  /// Strokes get from `pen` whatever the file does not say.
  package let read: Reader?
  package let write: Writer?
  /// Whether it holds only how the ink looks.
  package var isPicture: Bool = false

  package init(
    title: String, extensions: [String],
    recognizes: @escaping @Sendable ([UInt8]) -> Bool = { _ in false },
    read: Reader? = nil, write: Writer? = nil
  ) {
    self.recognizes = recognizes
    self.title = title
    self.extensions = extensions
    self.read = read
    self.write = write
  }

  package var name: String { extensions[0] }

  /// The whole of a file in this format.
  package func bytes(
    of drawing: Drawing, file: String, options: WriteOptions = WriteOptions(),
    progress: Progress = Progress()
  )
    throws -> [UInt8]
  {
    guard let write else {
      throw FileProblem(file: file, cause: localized("this format can only be read"))
    }
    var options = options
    options.progress = progress
    progress.report(0, of: 1)
    let bytes = try progress.unlessCancelled { try write(drawing, file, options) }
    progress.report(1, of: 1)
    return bytes
  }
}
