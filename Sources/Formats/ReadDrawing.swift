import Document
import POSIXKit

extension FileFormat {
  /// The formats that hold strokes, in the order they are tried. A new one needs a line here.
  package static let inkFormats: [FileFormat] = [
    .nibline,
    .xournal,
    .inkML,
    .signaturePad,
    .csv,
  ]

  /// Those of them that can be opened.
  package static let readable: [FileFormat] = inkFormats.filter { $0.read != nil }
}

/// Reads ink from a file, or from standard input for "-".
///
/// Without a `format`, the contents decide, and failing that the extension. Strokes get from `pen`
/// whatever the file does not say.
package func readDrawing(at path: String, format: FileFormat? = nil, pen: Pen = Pen()) throws
  -> ReadResult
{
  let bytes = try readFile(path, limit: Limits.fileSize)
  return try readDrawing(
    from: bytes, file: path.inputName, format: format, pen: pen)
}

/// The same for bytes that are at hand, from a file or a clipboard that errors call `file`.
package func readDrawing(
  from bytes: [UInt8], file: String, format: FileFormat? = nil, pen: Pen = Pen()
) throws -> ReadResult {
  guard !bytes.isEmpty else { throw FileProblem(file: file, cause: "the file is empty") }
  let (head, known) = (Array(bytes.prefix(1 << 14)), FileFormat.readable)
  let format =
    format ?? known.first { $0.recognizes(head) }
    ?? known.first { $0.extensions.contains(file.pathExtension) }
  guard let read = format?.read else {
    let titles = known.map(\.title).joined(separator: ", ")
    throw FileProblem(file: file, cause: "not a kind of file that holds ink (\(titles))")
  }
  return try read(bytes, file, pen)
}
