import Document
import Ink

/// Draws in every pane at once. The stroke keeps the smoother of the pane that it is drawn in.
package final class InkGesture: Gesture {
  package private(set) var samples: [Sample]
  private let isUnderneath: Bool

  /// Whether it has lasted longer than the first touch of a two-finger gesture does.
  var isSubstantial: Bool { samples[samples.count - 1].time - samples[0].time > 250 }

  package init(pen: Pen, isUnderneath: Bool, from sample: Sample, on board: ActivityContext) {
    self.isUnderneath = isUnderneath
    samples = [sample]
    let transform = board.viewport.transform.inverse
    var pen = pen
    pen.nib.width *= board.unit / transform.scale
    for pane in board.panes {
      pane.take(pen, transform: transform)
      pane.beginScribble(sample)
    }
    board.journal?.beginStroke(pen: board.panes.current.pen, transform: transform)
    board.journal?.append(samples)
  }

  package func move(through batch: [Sample], on board: ActivityContext) {
    samples += batch
    for pane in board.panes { pane.followPen(through: batch) }
    board.journal?.append(batch)
  }

  package func finish(on board: ActivityContext) {
    for pane in board.panes { pane.endScribble() }
    let pane = board.panes.current
    // Thinning and external smoothers are only for show: the drawing gets every sample, and a pen.
    let isForShow = pane.source.map { $0.thinning > 1 || $0.isExternal } ?? false
    let stroke = (isForShow ? nil : pane.finishedStroke) ?? Stroke(samples: samples, pen: pane.pen)
    board.addScribbled(
      Item(.stroke(stroke), transform: pane.strokeTransform), underneath: isUnderneath
    )
    board.journal?.endStroke()
  }

  package func cancel(on board: ActivityContext) {
    for pane in board.panes { pane.cancelScribble() }
    board.journal?.endStroke()
  }
}
