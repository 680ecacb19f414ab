import CairoKit
import Document
import Ink
import Shapes

/// What Samples/drawing-1.nibline and Samples/recovery-1.log hold. It never changes.
func storedSampleDrawing() -> Drawing {
  let samples = [
    Sample(x: 1.5, y: 2, time: 0, pressure: 0.25), Sample(x: 31.5, y: .pi, time: 8, pressure: 0.5),
  ]
  let path = Cubic(
    start: Point(x: 1.5, y: 2), control1: Point(x: 10, y: -4), control2: Point(x: 20, y: 9),
    end: Point(x: 31.5, y: 3))
  let curve = Curve(segments: [Segment(path: path, startWidth: 2, endWidth: 3.5, endSample: 1)])
  let smoothing = (try? Smoothing("hermite", settings: ["alpha": "0.25"])) ?? .simple
  let pen = Pen(
    color: Color(hex: 0x1A5FB4).withOpacity(0.5), nib: Nib(width: 4), smoothing: smoothing)
  let stroke = Item(.stroke(Stroke(samples: samples, pen: pen, curve: curve, number: 7)))
  let outline: [PathElement] = [
    .move(to: .zero), .line(to: Point(x: 8, y: 0)),
    .curve(control1: Point(x: 8, y: 4), control2: Point(x: 4, y: 8), to: Point(x: 0, y: 8)), .close,
  ]
  let lettering = Item(.lettering(Lettering(text: "Zoë", color: .black, outline: outline)))
  let picture = Item(.picture(Picture(width: 2, height: 1, pixels: [0xFF10_2030, 0])))
  let placed = Transform(scale: 0.5, offset: Point(x: 40, y: 60))
  return Drawing(
    items: [stroke, Item(.group([lettering, picture]), transform: placed)], paper: .grid,
    backdrop: Backdrop(path: "/forms/lease.pdf", pageSizes: [Rect(width: 612, height: 792)]))
}

/// What Samples/drawing-2.nibline and Samples/recovery-2.log hold. It never changes.
func secondSampleDrawing() -> Drawing {
  let first = storedSampleDrawing().items
  let fountain = first[0].mapStrokes { stroke in
    var stroke = stroke
    stroke.pen.nib.isFountain = true
    return stroke
  }
  let outline: [PathElement] = [
    .move(to: .zero), .line(to: Point(x: 8, y: 0)), .line(to: Point(x: 8, y: 20)), .close,
  ]
  let address = Lettering(text: "12 High St\nLondon", color: .ink, outline: outline, wrapWidth: 90)
  let again = first[1].applying(Transform(offset: Point(x: 0, y: 100))).recolored(.white)
  return Drawing(
    items: first + [again, fountain, Item(.lettering(address))], paper: .dots,
    backdrop: Backdrop(
      path: "/forms/lease.pdf", pageSizes: [Rect(width: 612, height: 792)], fingerprint: "c0ffee"),
    fieldValues: ["tenant.name": "Zoë", "agreed": "true"])
}

/// The steps that made what Samples/drawing-3.nibline and Samples/recovery-3.log hold: a picture is
/// turned, copied, cropped and partly hidden. They never change.
func thirdSampleDrawing(onEdit: (Edit, Drawing) -> Void = { _, _ in }) -> Drawing {
  var drawing = Drawing()
  func perform(_ edit: Edit) {
    drawing.apply(edit)
    onEdit(edit, drawing)
  }
  let pixels = (0..<48).map { 0xFF00_0000 | UInt32($0) * 0x030405 }
  let photo = drawing.identified(
    Item(underlay: Picture(width: 8, height: 6, pixels: pixels), centeredAt: Point(x: 4, y: 3)))
  perform(Edit(added: [photo, drawing.identified(storedSampleDrawing().items[0])]))
  for offset in [50.0, 100] {
    let turn = Affine(
      across: Point(x: 0, y: 1), down: Point(x: -1, y: 0), offset: Point(x: offset, y: 50))
    perform(Edit(added: [drawing.identified(photo.applying(turn))]))
  }
  perform(drawing.edit(.crop, Rect(x: 1, y: 1, width: 5, height: 4)))
  perform(drawing.edit(.hide, Rect(x: 2, y: 4, width: 2, height: 1)))
  return drawing
}
