import Document
import Formats
import Ink
import POSIXKit

/// The ink of any file that Nibline reads, or of a picture with its paper removed.
package func readSignature(at path: String) throws -> ReadResult {
  let bytes = try readFile(path, limit: Limits.fileSize)
  let name = path.inputName
  let result =
    if isPicture(bytes), !holdsDrawing(bytes) {
      try readScan(bytes, file: name)
    } else {
      try importDrawing(from: bytes, at: path)
    }
  guard !result.drawing.bounds.isEmpty else {
    throw FileProblem(file: name, cause: localized("has no ink"))
  }
  return result
}

private func readScan(_ bytes: [UInt8], file: String) throws -> ReadResult {
  // A whole A4 page at 300 pixels to the inch keeps its detail.
  let read = try readPicture(from: bytes, file: file, mostPixels: 9_000_000, vectorSide: 2000)
  let items = read.picture.liftedFromPaper().map { [Item(.picture($0))] }
  return ReadResult(drawing: Drawing(items: items ?? []), warnings: read.warnings)
}
