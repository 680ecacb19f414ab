import CairoKit
import Document
import Ink
import POSIXKit
import Rendering

extension SignableDocument {
  /// How many pixels a picture of a PDF has to the point, at a scale of 1. Print can then be read.
  package static let pixelsPerPoint: Double = 2
  private static let mostPixelsShown: Double = 128_000_000

  /// Why a copy would not hold all of `items`, which lie on the sheet.
  func objections(toItems items: [Item], on backdrop: Backdrop) -> [Objection] {
    let pages = backdrop.pages.map { $0.expanded(by: Placement.slack) }
    var cutPages: Set<Int> = []
    var losesAMark = false
    var isBeside = false
    for box in FramedInk(items).items.flatMap(\.leaves).map(\.bounds) {
      let page = backdrop.page(nearest: box.center)
      guard !pages[page].contains(box) else { continue }
      if backdrop.pages[page].intersects(box) {
        cutPages.insert(page)
        losesAMark = losesAMark || !pages[page].contains(box.center)
      } else {
        isBeside = true
      }
    }
    let beside = localized("ink that lies beside the pages is left out")
    return (isBeside ? [Objection(.workLeftOut, file: name, cause: beside)] : [])
      + objections(toCutOn: Array(cutPages), kind: losesAMark ? .workLeftOut : .other)
  }

  /// The objections to marks that are measured from their pages.
  func objections(toMarks marks: [Int: [Item]]) -> [Objection] {
    objections(
      toCutOn: marks.filter { !frame(ofPage: $0).expanded(by: Placement.slack).contains($1.bounds) }
        .map(\.key))
  }

  private func objections(toCutOn pages: [Int], kind: Objection.Kind = .other) -> [Objection] {
    let cause = localized("the edge cuts off part of the ink")
    return Objection(kind, file: name, pages: pages, cause: cause).map { [$0] } ?? []
  }

  /// The marked document as a drawing of its own, to export, print or paste. An image lies under
  /// its marks, less what they hide. A PDF's pages are pixels, with their marks and values in them.
  func shown(
    with marks: [Int: [Item]], values: [String: String], options: OutputOptions, progress: Progress
  ) throws -> (drawing: Drawing, objections: [Objection]) {
    guard let pdf else {
      let page = backdrop.bounds
      var image = Item(
        underlay: try render(page: 0, scale: 1, region: page), centeredAt: page.center)
      let items = marks[0] ?? []
      for area in items.hiddenAreas { image = image.blackedOut(in: area) ?? image }
      let ink = VisibleInk(items, on: page).items.filter { !$0.holds(.blackout) }
      return (Drawing(items: ink, croppedTo: image), [])
    }
    let chosen = try options.pages(among: backdrop.pages.count, of: name)
    let toPixels = Transform(scale: Self.pixelsPerPoint * options.picture.scale)
    let column = Backdrop(path: name, pageSizes: chosen.map { backdrop.pages[$0] })
    let whole = toPixels.apply(column.bounds)
    guard whole.width * whole.height <= Self.mostPixelsShown else {
      throw FileProblem(
        file: name, cause: localized("is too large for one picture; choose PDF or a smaller scale"))
    }
    let additions = try pdf.additions(marks: visible(marks), values: values)
    let marked = try pdf.showing(additions)
    let pictures = try zip(chosen, column.pages).map { page, frame in
      let region = toPixels.apply(self.frame(ofPage: page)).integral
      let pixels = try marked.render(
        page: page, scale: toPixels.scale, region: region, progress: progress)
      return Item(
        underlay: pixels, centeredAt: toPixels.apply(frame.origin).rounded + region.center)
    }
    return (Drawing(items: pictures), additions.objections.map { Objection(file: name, cause: $0) })
  }
}

extension [Item] {
  /// The whole pixels under each blackout.
  var hiddenAreas: [Rect] {
    flatMap(\.leaves).filter { $0.holds(.blackout) }.map(\.bounds.integral)
  }
}
