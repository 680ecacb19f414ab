import Document
import Formats
import Ink
import POSIXKit

extension FileFormat {
  /// One page of vectors, with a point for each pixel of the PNG image, or else pages of paper.
  package static let pdf = FileFormat(
    title: "PDF document", extensions: ["pdf"],
    writePicture: { ink, file, options in
      if let paper = options.paper {
        return try PagedPDF(ink, on: paper, scale: options.scale, file: file).bytes(
          background: options.background, progress: options.progress)
      }
      let frame = try ExportFrame(
        around: ink, file: file, scale: options.scale, limits: .vector)
      var writer = PDFWriter(size: frame.bounds)
      writer.addPage(
        ink.items.map { PDFWriter.Placed(item: $0.applying(frame.transform)) },
        background: options.background)
      return try writer.bytes(file: file, progress: options.progress)
    })
}
