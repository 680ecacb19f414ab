import Document
import Formats
import POSIXKit

extension FileFormat {
  /// A format for a picture. Its writer gets only what can be seen of the drawing.
  init(
    title: String, extensions: [String],
    writePicture: @escaping @Sendable (VisibleInk, _ file: String, WriteOptions) throws -> [UInt8]
  ) {
    self.init(
      title: title, extensions: extensions,
      write: { try writePicture(VisibleInk($0.items), $1, $2) })
    isPicture = true
  }

  /// The formats that hold only a picture of the ink. A new one needs a line here.
  package static let pictures: [FileFormat] = [.png, .svg, .pdf]

  /// Every format that can be written: those that hold strokes, and then the pictures.
  package static let writable: [FileFormat] =
    inkFormats.filter { $0.write != nil } + pictures + [.editableSVG]

  /// The format that the extension of `path` asks for.
  package static func writing(path: String) -> FileFormat? {
    writable.first { $0.extensions.contains(path.pathExtension) }
  }
}
