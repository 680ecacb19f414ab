import Formats
import POSIXKit

extension FileFormat {
  /// The formats that hold only a picture of the ink. A new one needs a line here.
  package static let pictures: [FileFormat] = [.png, .svg, .pdf]

  /// Every format that can be written: those that hold strokes, and then the pictures.
  package static let writable: [FileFormat] =
    inkFormats.filter { $0.write != nil } + pictures

  /// The format that the extension of `path` asks for.
  package static func writing(path: String) -> FileFormat? {
    writable.first { $0.extensions.contains(path.pathExtension) }
  }
}
