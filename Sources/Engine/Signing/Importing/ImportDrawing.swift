import Document
import Formats
import ImageKit
import Ink
import POSIXKit
import ZlibKit

/// Reads all that `readDrawing` does, and with it what takes a decoder: a notebook's pictures and
/// PDF, and an SVG image that holds no drawing.
///
/// - Parameter password: Is asked only if there is an encrypted PDF behind the ink.
/// - Throws: `PasswordNeeded`, or a problem with the file.
package func importDrawing(
  at path: String, format: FileFormat? = nil, pen: Pen = Pen(), progress: Progress = Progress(),
  password: () throws -> String? = { nil }
) throws -> ReadResult {
  let bytes = try progress.unlessCancelled {
    try readFile(path, limit: Limits.fileSize, progress: progress)
  }
  return try importDrawing(
    from: bytes, at: path, format: format, pen: pen, progress: progress, password: password)
}

package func importDrawing(
  from bytes: [UInt8], at path: String, format: FileFormat? = nil, pen: Pen = Pen(),
  progress: Progress = Progress(), password: () throws -> String? = { nil }
) throws -> ReadResult {
  let file = path.inputName
  if format == nil, let svg = svgText(in: bytes) {
    return try readSVG(svg, file: file, progress: progress)
  }
  let result = try readDrawing(
    from: bytes, file: file, format: format, pen: pen, progress: progress)
  guard let notebook = result.notebook else { return result }
  var assembly = NotebookAssembly(notebook, with: result, at: path, progress: progress)
  return try assembly.finish(password: password)
}

/// The file, unpacked if need be, if it is an SVG image.
private func svgText(in bytes: [UInt8]) -> [UInt8]? {
  let isPacked = bytes.starts(with: gzipSignature)
  let head = isPacked ? unpackStart(bytes[...], limit: 1 << 14).bytes : bytes
  guard PixbufFormat(recognizing: head) == .svg else { return nil }
  return isPacked ? unpackStart(bytes[...], limit: Limits.unpackedSize).bytes : bytes
}

/// The drawing in it, or else its picture.
private func readSVG(_ svg: [UInt8], file: String, progress: Progress) throws -> ReadResult {
  var loss: FileProblem?
  if holdsDrawing(svg) || FileFormat.drawingInSVG.extensions.contains(file.pathExtension) {
    do {
      return try readDrawing(from: svg, file: file, format: .drawingInSVG, progress: progress)
    } catch let problem as FileProblem {
      loss = problem
    }
  }
  let picture: Picture
  do {
    // One that is too large at its own size is drawn as large as a drawing can hold.
    let longestSide = Int(Double(Limits.picturePixels).squareRoot())
    picture =
      try (try? readWholePicture(from: svg, file: file))
      ?? readPicture(from: svg, file: file, vectorSide: longestSide).picture
  } catch {
    throw loss ?? error
  }
  return ReadResult(
    drawing: Drawing(items: [Item(underlay: picture, centeredAt: picture.pixelBounds.center)]),
    warnings: loss.map { [localized("\($0.description); it is opened as a picture")] } ?? [])
}
