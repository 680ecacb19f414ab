import Document
import Ink
import POSIXKit
import Shapes

/// A stroke as it lies on the sheet, for the formats that know nothing but strokes.
struct PlacedStroke: Sendable {
  let stroke: Stroke
  let transform: Transform
  /// Unique in the drawing.
  let number: Int
  /// Set if it is the ink of a shape.
  let kind: ShapeFigure.Kind?

  var width: Double { stroke.pen.nib.width * transform.scale }
  var hasPressure: Bool { stroke.samples.contains { $0.pressure != nil } }

  /// The raw samples, moved to the sheet.
  var samples: some Collection<Sample> {
    stroke.samples.lazy.map { [transform] sample in
      Sample(
        position: transform.apply(sample.position), time: sample.time, pressure: sample.pressure)
    }
  }
}

extension Drawing {
  /// Every stroke, bottom first. Each keeps its number from a trace, unless a lower one has it.
  var placedStrokes: [PlacedStroke] {
    let leaves = items.flatMap(\.leaves).flatMap { leaf in
      [leaf].ungrouped.map { (item: $0, kind: leaf.asShape?.figure.kind) }
    }
    let reserved = Set(leaves.lazy.compactMap { $0.item.stroke?.number })
    var given = Set<Int>()
    var spare = -1
    return leaves.compactMap { item, kind in
      guard let stroke = item.stroke else { return nil }
      if let number = stroke.number, given.insert(number).inserted {
        return PlacedStroke(stroke: stroke, transform: item.transform, number: number, kind: kind)
      }
      repeat { spare += 1 } while reserved.contains(spare)
      return PlacedStroke(stroke: stroke, transform: item.transform, number: spare, kind: kind)
    }
  }

  /// The strokes. It refuses to make an empty file of a drawing that has only text or pictures.
  func strokesToWrite(to file: String) throws(FileProblem) -> [PlacedStroke] {
    let strokes = placedStrokes
    guard isEmpty || !strokes.isEmpty else {
      throw FileProblem(
        file: file, cause: localized("this format holds only strokes, and there are none"))
    }
    return strokes
  }
}
