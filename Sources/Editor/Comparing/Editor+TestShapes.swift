import Document
import Ink
import Lab

extension Editor {
  /// The test shape that is on the sheet, and its way there.
  var trial: (shape: TestShape, truth: [Point], item: Item)? {
    lab.trial.flatMap { trial in board.drawing[trial.item].map { (trial.shape, trial.truth, $0) } }
  }

  /// The test shape, unless something has been drawn since.
  var newestTrial: Item? { trial.flatMap { $0.item.id == board.drawing.lastID ? $0.item : nil } }

  /// Draws `shape` through the simulated device, in place of the last test shape.
  func drawTestShape(_ shape: TestShape) {
    board.interrupt()
    let area = board.currentPane.bounds
    // The size of handwriting, where a device's faults show, unless the pane is smaller.
    let frame = Rect(center: area.center, radius: 220).intersection(
      area.expanded(by: -0.12 * min(area.width, area.height)))
    // Other ink is left where it is, and the view moves clear of it.
    if board.drawing.items(in: board.visibleArea).contains(where: { $0.id != lab.trial?.item }) {
      board.pan(by: Point(x: 0, y: -board.viewport.transform.apply(board.drawing.bounds).maxY - 8))
    }
    let path = shape.path(in: frame)
    let transform = board.viewport.transform.inverse
    var pen = board.pens.pen
    pen.nib = Nib(width: 2 * scale, isConstant: true)
    let stroke = Stroke(samples: lab.device.record(path, seed: 1), pen: pen)

    let added = board.add(
      [Item(.stroke(stroke), transform: transform)], replacing: trial.map { [$0.item] } ?? [])
    lab.trial = (shape, added[0].id, path.map(\.position))
  }

}
