import CairoKit
import Formats
import POSIXKit

extension FileFormat {
  /// One page of vectors, with a point for each pixel of the PNG image.
  package static let pdf = FileFormat(
    title: "PDF document", extensions: ["pdf"],
    write: { drawing, file, options in
      let frame = try ExportFrame(
        around: drawing.bounds, file: file, scale: options.scale, limits: .vector)
      let bytes = Canvas.pdf(width: frame.bounds.width, height: frame.bounds.height) { canvas in
        if let background = options.background { canvas.fill(frame.bounds, with: background) }
        for item in drawing.items { canvas.draw(item.applying(frame.transform)) }
      }
      guard let bytes else { throw FileProblem(file: file, cause: "Cairo cannot make the page") }
      return bytes
    })
}
