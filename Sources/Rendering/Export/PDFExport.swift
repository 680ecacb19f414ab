import CairoKit
import Formats
import Ink
import POSIXKit

extension FileFormat {
  /// One page of vectors, with a point for each pixel of the PNG image, or else pages of paper.
  package static let pdf = FileFormat(
    title: "PDF document", extensions: ["pdf"],
    write: { drawing, file, options in
      if let paper = options.paper {
        return try PagedPDF(drawing, on: paper, scale: options.scale, file: file).bytes(options)
      }
      let frame = try ExportFrame(
        around: drawing.bounds, file: file, scale: options.scale, limits: .vector)
      let bytes = Canvas.pdf(width: frame.bounds.width, height: frame.bounds.height) { canvas in
        if let background = options.background { canvas.fill(frame.bounds, with: background) }
        if drawing.count > 1000 { canvas.claim(frame.bounds) }
        for item in drawing.items { canvas.draw(item.applying(frame.transform)) }
      }
      guard let bytes else { throw FileProblem(file: file, cause: "Cairo cannot make the page") }
      return bytes
    })
}

extension Canvas {
  /// Fills a shape that has no area, just outside `page`.
  ///
  /// Cairo gathers the boxes of a page's fills in one region, which takes time in the square of
  /// their number unless the first box covers all the rest.
  func claim(_ page: Rect) {
    let corners = page.expanded(by: 8).corners
    fill(
      [.move(to: corners[0])] + [1, 2, 1].map { .line(to: corners[$0]) } + [.close], with: .white)
  }
}
