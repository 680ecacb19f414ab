import Document
import Ink

/// Draws in every pane at once. The stroke keeps the smoother of the pane that it is drawn in.
final class InkGesture: Gesture {
  private(set) var samples: [Sample]

  /// Whether it has lasted longer than the first touch of a two-finger gesture does.
  var isSubstantial: Bool { samples[samples.count - 1].time - samples[0].time > 250 }

  init(pen: Pen, from sample: Sample, on board: Board) {
    samples = [sample]
    let transform = board.viewport.transform.inverse
    var pen = pen
    pen.nib.width *= board.unit / transform.scale
    for pane in board.panes {
      pane.take(pen, transform: transform)
      pane.beginScribble(sample)
    }
    board.journal?.beginStroke(pen: board.currentPane.pen, transform: transform)
    board.journal?.append(samples)
  }

  func move(through batch: [Sample], on board: Board) {
    samples += batch
    for pane in board.panes { pane.followPen(through: batch) }
    board.journal?.append(batch)
  }

  func finish(on board: Board) {
    for pane in board.panes { pane.endScribble() }
    let pane = board.currentPane
    // Thinning and external smoothers are only for show: the drawing gets every sample, and a pen.
    let isForShow = pane.recipe.map { $0.feed.thinning > 1 || $0.isExternal } ?? false
    let stroke = (isForShow ? nil : pane.finishedStroke) ?? Stroke(samples: samples, pen: pane.pen)
    board.addScribbled(
      Item(.stroke(stroke), transform: pane.strokeTransform), underneath: board.tool == .highlighter
    )
    board.journal?.endStroke()
  }

  func cancel(on board: Board) {
    for pane in board.panes { pane.cancelScribble() }
    board.journal?.endStroke()
  }
}
