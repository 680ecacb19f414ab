import Document
import Editor
import Features
import Formats
import POSIXKit
import Signing

/// Reads pictures off the loop, to go on the sheet.
struct PictureReader {
  static let extensions: [String] = [
    "png", "jpg", "jpeg", "webp", "gif", "bmp", "tif", "tiff", "heic", "heif", "avif", "svg",
    "nibline.svg",
  ]

  let jobs: Jobs

  /// Whether the file is a picture, by its name or else by its first bytes, and no drawing.
  static func isPicture(at path: String) -> Bool {
    let head = readStart(of: path, count: 1 << 14)
    return (extensions.contains(path.pathExtension) || Signing.isPicture(head))
      && !holdsDrawing(head)
  }

  /// If one of them is refused, none is used.
  func read(_ paths: [String], then use: @escaping ([Picture]) -> Void) {
    jobs.start(tr("Reading the picture…")) { progress in
      var room = Limits.picturePixels
      var pictures: [Picture] = []
      // Whoever places them refuses what is too much already, so the rest need not be read.
      for path in paths where room >= 0 {
        let bytes = try readFile(path, limit: Limits.fileSize, progress: progress)
        pictures.append(try readWholePicture(from: bytes, file: path.fileName.legible))
        room -= pictures[pictures.count - 1].pixels.count
      }
      return pictures
    } then: {
      use($0)
    }
  }

  func read(pasted bytes: [UInt8], then use: @escaping ([Picture]) -> Void) {
    jobs.start(tr("Pasting…")) { [name = tr("Clipboard").text] _ in
      [try readWholePicture(from: bytes, file: name)]
    } then: {
      use($0)
    }
  }
}
