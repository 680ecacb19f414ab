import Formats
import POSIXKit

extension FileFormat {
  /// Every format that can be written: those that hold strokes, and then the pictures.
  package static let writable: [FileFormat] =
    inkFormats.filter { $0.write != nil } + [.png, .svg, .pdf]

  /// The format that the extension of `path` asks for.
  package static func writing(path: String) -> FileFormat? {
    writable.first { $0.extensions.contains(path.pathExtension) }
  }
}
