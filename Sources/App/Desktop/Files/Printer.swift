import Document
import Editor
import Formats
import POSIXKit
import Rendering
import Signing

/// Prints the document with all that is on it, or else the drawing on pages.
final class Printer {
  private struct Pages: Sendable {
    let pdf: [UInt8]
    let count: Int
    /// Nil for a PDF, which has pages of its own.
    var size: PaperSize?
    var warnings: [String] = []
  }

  private let document: OpenDocument
  private let workspace: Workspace
  private let service: PrintService

  init(_ document: OpenDocument, in workspace: Workspace, service: PrintService) {
    self.document = document
    self.workspace = workspace
    self.service = service
  }

  func print() {
    let title = document.baseName.legible
    let chosen = workspace.preferences.current.pageSize
    workspace.jobs.start(tr("Preparing to print…")) {
      [contents = document.contents, service] progress in
      let paper = chosen ?? (localPaperWidth() == 216 ? .letter : .a4)
      let pages = try Self.pages(of: contents, on: paper, named: title, progress: progress)
      try progress.check()
      return (pages, try service.offer(pages.pdf, title, progress))
    } then: { [self] pages, isOffered in
      workspace.notices.warn(pages.warnings)
      if !isOffered { workspace.board.afterDrag { self.confirm(pages, title: title) } }
    }
  }

  /// `lp` has no dialog, and paper cannot be taken back.
  private func confirm(_ pages: Pages, title: String) {
    let send = Answer(tr("Print"), .primary) { [workspace, service] in
      workspace.jobs.start(tr("Printing…"), in: Job.Lane()) {
        try service.send(pages.pdf, title, $0)
      } then: {
        workspace.notices.post(Notice(tr("Sent to the printer")))
      }
    }
    workspace.popups.present(
      Dialog(
        tr("Print \(pages.count) page?", plural: "Print \(pages.count) pages?", count: pages.count),
        message: tr("This desktop has no print dialog, so the default printer is used."),
        answers: (pages.size.map { [changing(from: $0)] } ?? []) + [send]))
  }

  private func changing(from size: PaperSize) -> Answer {
    Answer(size == .a4 ? tr("Use Letter, not A4") : tr("Use A4, not Letter")) { [self] in
      workspace.preferences.current.pageSize = size == .a4 ? .letter : .a4
      print()
    }
  }

  private static func pages(
    of contents: OpenDocument.Contents, on paper: PaperSize, named name: String, progress: Progress
  )
    throws -> Pages
  {
    var drawing = contents.drawing
    var scale: Double = 1
    if let source = contents.source {
      let items = drawing.items
      if let file = try source.printable(
        with: items, fieldValues: contents.fieldValues, progress: progress)
      {
        return Pages(pdf: file.bytes, count: source.backdrop.pages.count, warnings: file.warnings)
      }
      // As one item, so that it is not parted between pages.
      drawing = Drawing(items: [Item(.group(try source.markedDrawing(with: items).items))])
      // In pixels, the height that either paper has room for.
      let room: Double = 950
      scale = room / drawing.bounds.height
    }
    let paged = try PagedPDF(drawing, on: paper, scale: scale, file: name)
    return Pages(pdf: try paged.bytes(progress: progress), count: paged.pageCount, size: paper)
  }
}
