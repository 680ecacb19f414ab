import Document
import Ink
import POSIXKit

extension SignableDocument {
  /// An opened image with `items` on it, as a drawing of its own to export, print or paste. What
  /// the items hide is not in it.
  package func markedDrawing(with items: [Item]) throws -> Drawing {
    guard isImage else { throw FileProblem(file: name, cause: localized("a PDF stays a PDF")) }
    let page = backdrop.bounds
    let pixels = try render(page: 0, scale: 1, region: page)
    var image = Drawing(items: [Item(underlay: pixels, centeredAt: page.center)])
    for area in items.hiddenAreas { image.apply(image.edit(hiding: area)) }
    return Drawing(items: image.items + items.filter { !$0.holds(.blackout) })
  }
}

extension [Item] {
  /// The whole pixels under each blackout.
  var hiddenAreas: [Rect] {
    flatMap(\.leaves).filter { $0.holds(.blackout) }.map(\.bounds.integral)
  }
}
