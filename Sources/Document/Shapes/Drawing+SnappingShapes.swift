import Ink
import Shapes

extension Drawing {
  /// The drawing with each stroke that is a shape made tidy, and the kind of each of its strokes.
  package func snappingShapes() -> (drawing: Drawing, kinds: [ShapeFigure.Kind?]) {
    let strokes = items.ungrouped.compactMap { item in
      item.stroke.map { (samples: $0.samples, toSheet: item.transform) }
    }
    let figures = ShapeFigure.recognizing(strokes: strokes)
    var remaining = figures[...]
    let snapped = items.map { item in
      item.mapStrokes { stroke in
        guard let figure = remaining.removeFirst() else { return stroke }
        return Stroke(
          figure, pen: stroke.pen, number: stroke.number, startTime: stroke.samples[0].time)
      }
    }
    return (Drawing(items: snapped, paper: paper, backdrop: backdrop), figures.map { $0?.kind })
  }
}
