import Document
import Formats
import ImageKit
import Ink
import POSIXKit

/// The ink of any file that Nibline reads, or of a PNG or JPEG scan with its paper removed.
package func readSignature(at path: String) throws -> ReadResult {
  let bytes = try readFile(path, limit: Limits.fileSize)
  let name = path.inputName
  let result =
    if let codec = ImageCodec(recognizing: bytes) {
      try readScan(ImageSource(bytes: bytes, codec: codec, name: name))
    } else {
      try readDrawing(from: bytes, file: name)
    }
  guard !result.drawing.bounds.isEmpty else { throw FileProblem(file: name, cause: "has no ink") }
  return result
}

private func readScan(_ source: ImageSource) throws -> ReadResult {
  // A whole A4 page at 300 pixels to the inch keeps its detail.
  let mostPixels: Double = 9e6
  let size = source.image.bounds
  let scale = min((mostPixels / (size.width * size.height)).squareRoot(), 1)
  let region = Rect(
    width: (size.width * scale).rounded(.down), height: (size.height * scale).rounded(.down))
  let ink = try source.render(page: 0, scale: scale, region: region).liftedFromPaper()
  return ReadResult(
    drawing: Drawing(items: ink.map { [Item(.picture($0))] } ?? []), warnings: source.warnings)
}
