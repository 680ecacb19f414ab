import Document
import Formats
import Ink
import POSIXKit

/// A drawing laid out on sheets of paper.
package struct PagedPDF {
  /// Half an inch, which every printer can leave, in points.
  private static let margin: Double = 36
  /// Ink is printed as large as a screen of 96 pixels to the inch shows it.
  private static let pointsPerPixel: Double = 0.75
  private static let mostPages: Int = 5_000

  private let file: String
  private let paper: Rect
  private let scale: Double
  /// The place on the sheet that lies at the left margin.
  private let left: Double
  private let pages: [Pagination.Page]

  /// Enlarges the drawing by `scale`, but no further than the width of the page allows.
  package init(_ visible: VisibleInk, on size: PaperSize, scale: Double = 1, file: String)
    throws(FileProblem)
  {
    let ink = visible.bounds
    try ExportFrame.check(ink: ink, scale: scale, file: file)
    self.file = file
    paper = size.bounds
    let room = paper.expanded(by: -Self.margin)
    self.scale = min(Self.pointsPerPixel * scale, room.width / ink.width)
    left = ink.minX
    pages = Array(
      Pagination(visible.items, height: room.height / self.scale).prefix(Self.mostPages + 1))
    guard pages.count <= Self.mostPages else {
      throw FileProblem(
        file: file,
        cause: localized("it would take over \(Self.mostPages) pages; try a smaller scale"))
    }
  }

  package var pageCount: Int { pages.count }

  /// With `chosen`, only those pages, counted from zero.
  package func bytes(pages chosen: [Int]? = nil, background: Color? = nil, progress: Progress)
    throws
    -> [UInt8]
  {
    var writer = PDFWriter(size: paper)
    for index in chosen ?? Array(pages.indices) {
      writer.addPage(placedItems(of: pages[index]), background: background)
    }
    return try writer.bytes(file: file, progress: progress)
  }

  private func placedItems(of page: Pagination.Page) -> [PDFWriter.Placed] {
    let corner = Point(x: Self.margin, y: Self.margin)
    let toPage = Transform(scale: scale, offset: corner - Point(x: left, y: page.top) * scale)
    return page.items.map { item, cut in
      let clip = cut.map { cut in
        let box = item.bounds.expanded(by: 1)
        return toPage.apply(
          Rect(minX: box.minX, minY: cut.lowerBound, maxX: box.maxX, maxY: cut.upperBound))
      }
      return PDFWriter.Placed(item: item.applying(toPage), clip: clip)
    }
  }
}
