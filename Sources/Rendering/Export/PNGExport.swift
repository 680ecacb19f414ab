import CairoKit
import Document
import Formats
import POSIXKit

extension FileFormat {
  package static let png = FileFormat(
    title: "PNG image", extensions: ["png"],
    write: { drawing, file, options in
      let items = drawing.items
      let limits = ExportFrame.Limits(side: Double(Surface.largestSide), area: 128_000_000)
      let frame = try ExportFrame(around: items, file: file, scale: options.scale, limits: limits)
      let surface = Surface.sparse(width: Int(frame.bounds.width), height: Int(frame.bounds.height))
      if let background = options.background {
        Canvas(surface).fill(frame.bounds, with: background)
      }
      surface.draw(items, transform: frame.transform, clip: frame.bounds)
      return try surface.picture.png(file: file)
    })
}

extension Picture {
  /// The picture as a PNG file. `file` is the name to use in errors.
  package func png(file: String) throws(FileProblem) -> [UInt8] {
    guard let bytes = Surface(self)?.png else {
      throw FileProblem(file: file, cause: "Cairo cannot encode the picture")
    }
    return bytes
  }
}
