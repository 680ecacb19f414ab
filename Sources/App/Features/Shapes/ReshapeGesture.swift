import CairoKit
import Document
import Editor
import Ink
import Shapes

/// Changes one shape's figure as the pointer moves.
final class ReshapeGesture: Gesture {
  private var edit: LiveEdit
  /// The figure on the sheet, for the pointer at a place in the pane.
  private let figure: (Point) -> ShapeFigure?

  /// Drags one of the handles of the selected shape.
  convenience init?(handle: Int, from press: Press, on board: ActivityContext) {
    guard let item = board.selection.items.first, let figure = item.figure else { return nil }
    let viewport = board.viewport
    self.init(item, on: board) { pointer in
      let step = (pointer - press.sample.position) / viewport.transform.scale
      let target = figure.handles[handle] + step
      guard !figure.kind.isClosed else { return figure.dragging(handle: handle, to: target) }
      return figure.dragging(
        handle: handle, to: ShapeFigure.neatEnd(target, from: figure.points[1 - handle]))
    }
  }

  /// Makes `figure` of a stroke that was held at `rest`, and adjusts it once the pen moves on.
  convenience init(
    snapping stroke: Item, to figure: ShapeFigure, heldAt rest: Point, on board: ActivityContext
  ) {
    let viewport = board.viewport
    let onSheet = figure.mapPoints(viewport.sheetPoint)
    let shape = Shape(figure, pen: stroke.stroke?.pen ?? Pen())
    let item = stroke.with(.shape(shape)).with(figure: onSheet.bound(on: board))
    board.perform(Edit(removed: [stroke], added: [item]), joiningStep: true)
    var hasMovedOn = false
    self.init(item, on: board) { pointer in
      // A pen slips as it lifts, and that must not undo the squaring up.
      hasMovedOn = hasMovedOn || pointer.distance(to: rest) > 8 * viewport.displayScale
      guard hasMovedOn else { return nil }
      return figure.adjusted(from: rest, to: pointer).mapPoints(viewport.sheetPoint)
    }
  }

  private init(_ item: Item, on board: ActivityContext, figure: @escaping (Point) -> ShapeFigure?) {
    edit = LiveEdit(of: [item], on: board)
    self.figure = figure
  }

  func move(through samples: [Sample], on board: ActivityContext) {
    guard let next = figure(samples[samples.count - 1].position)?.bound(on: board) else { return }
    edit.show(on: board) { $0.with(figure: next).relabelled }
  }

  func cancel(on board: ActivityContext) { board.abandonStep() }
}
