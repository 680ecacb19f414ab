import CairoKit
import Document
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
        around: drawing, file: file, scale: options.scale, limits: .vector)
      let items = drawing.items
      let recording = options.progress.part(0...0.3)
      let writing = options.progress.part(0.3...0.99)
      let likelySize = items.ungrouped.reduce(0) { $0 + $1.likelyPDFSize }
      let bytes = Canvas.pdf(width: frame.bounds.width, height: frame.bounds.height) { size in
        (try? writing.reach(size, of: likelySize)) != nil
      } draw: { canvas in
        if let background = options.background { canvas.fill(frame.bounds, with: background) }
        if drawing.count > 1000 { canvas.claim(frame.bounds) }
        for (index, item) in items.enumerated() where !recording.isCancelled {
          recording.report(index, of: items.count)
          canvas.draw(item.applying(frame.transform))
        }
      }
      guard let bytes else {
        throw FileProblem(file: file, cause: localized("Cairo cannot make the page"))
      }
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

extension Item {
  /// In bytes. Cairo tells nothing of its progress but how much it has written.
  fileprivate var likelyPDFSize: Int { 100 + 30 * (stroke?.curve.segments.count ?? 0) }
}
