import Document
import Ink

extension Work {
  /// Why a picture of the document would not hold all of its marks. Those that lay on an image
  /// when it was cropped are meant to be cut with it.
  package var objectionsToMarks: [Objection] {
    guard let document else { return [] }
    guard let crop = drawing.crop else {
      return document.objections(toItems: drawing.items, on: document.backdrop)
    }
    let later = drawing.items.filter { $0.id > crop.lastMark && !$0.holds(.blackout) }
    return document.objections(
      toItems: later, on: Backdrop(path: document.name, pages: [crop.area]))
  }

  /// The same work on what is left of its image, if that has been cropped.
  var cropped: Work {
    guard let area = drawing.crop?.area, let part = document?.cropped(to: area) else { return self }
    let move = Transform(offset: -area.origin)
    var work = self
    work.document = part
    work.drawing = Drawing(backdrop: part.backdrop).with(
      items: drawing.items.map { $0.applying(move) })
    return work
  }

}
