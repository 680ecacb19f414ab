import Document
import POSIXKit
import ZlibKit

extension FileFormat {
  /// The formats that hold strokes, in the order they are tried. A new one needs a line here.
  package static let inkFormats: [FileFormat] = [
    .nibline,
    .drawingInSVG,
    .xournal,
    .inkML,
    .signaturePad,
    .csv,
  ]

  /// The formats that can be opened.
  package static let readable: [FileFormat] = inkFormats.filter { $0.read != nil }
}

/// Reads ink from a file, or from standard input for "-".
///
/// Without a `format`, the contents decide, and failing that the extension. Strokes get from `pen`
/// whatever the file does not say.
package func readDrawing(
  at path: String, format: FileFormat? = nil, pen: Pen = Pen(), progress: Progress = Progress()
) throws -> ReadResult {
  let bytes = try progress.unlessCancelled {
    try readFile(path, limit: Limits.fileSize, progress: progress)
  }
  return try readDrawing(
    from: bytes, file: path.inputName, format: format, pen: pen, progress: progress)
}

/// Reads bytes that are at hand, from a file or a clipboard that errors call `file`.
package func readDrawing(
  from bytes: [UInt8], file: String, format: FileFormat? = nil, pen: Pen = Pen(),
  progress: Progress = Progress()
) throws -> ReadResult {
  guard !bytes.isEmpty else { throw FileProblem(file: file, cause: localized("the file is empty")) }
  guard let read = try (format ?? FileFormat.recognized(in: bytes, file: file))?.read else {
    let titles = FileFormat.readable.map { Phrase(stringLiteral: $0.title).text }.joined(
      separator: ", ")
    throw FileProblem(file: file, cause: localized("not a kind of file that holds ink (\(titles))"))
  }
  progress.report(0, of: 1)
  let result = try progress.unlessCancelled { try read(bytes, file, pen, progress) }
  progress.report(1, of: 1)
  return result
}

extension FileFormat {
  fileprivate static func recognized(in bytes: [UInt8], file: String) throws(FileProblem)
    -> FileFormat?
  {
    let head = Array(bytes.prefix(1 << 14))
    if let format = readable.first(where: { $0.recognizes(head) }) { return format }
    if let foreign = ForeignFormat(head: head, fileExtension: file.pathExtension) {
      throw foreign.refusal.problem(in: file)
    }
    // No other format is gzipped, so that reader can best say what is wrong.
    if head.starts(with: gzipSignature) { return .xournal }
    return readable.first { $0.extensions.contains(file.pathExtension) }
  }
}
