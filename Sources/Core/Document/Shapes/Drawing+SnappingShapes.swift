import Ink
import Shapes

extension Drawing {
  /// The drawing with a tidy shape in the place of each stroke that is one.
  package func snappingShapes() -> Drawing {
    let old = items
    let strokes = old.flatMap(\.leaves).compactMap { item in
      item.stroke.map { (samples: $0.samples, toSheet: item.transform) }
    }
    var figures = ShapeFigure.recognizing(strokes: strokes)[...]
    let new = old.map { item in
      item.mapLeaves { leaf in
        guard let stroke = leaf.stroke, let figure = figures.removeFirst() else { return leaf }
        var shape = Shape(figure, pen: stroke.pen)
        shape.number = stroke.number
        shape.startTime = stroke.samples[0].time
        return leaf.with(.shape(shape))
      }
    }
    var snapped = self
    snapped.apply(Edit(removed: old, added: new))
    return snapped
  }
}
