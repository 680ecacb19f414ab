import Document
import Ink
import Lab

/// What the lab shows beside the ink.
struct LabState {
  static let thinningRange: ClosedRange<Int> = 1...16

  var overlays: Set<Overlay> = []
  var showsFigures = false
  var thinning: Int = 1
  var replaySpeed: Double = 1
  var device: SimulatedDevice = .mouse
  /// The test shape that was drawn last, and its true path in the stroke's own units.
  var trial: (shape: TestShape, item: Item.ID, truth: [Point])?

  /// One for each pane, and what they were measured on.
  var figures: [Figures] = []
  var measured: FigureRequest.Subject?
  var isMeasuring = false

  mutating func forgetDrawing() { (trial, figures, measured) = (nil, [], nil) }
}

/// Strokes to measure, away from the event loop.
package struct FigureRequest: Sendable {
  struct Subject: Equatable, Sendable {
    let revision: History.Revision
    let smoothings: [Smoothing]
    let thinning: Int
  }

  let subject: Subject
  let strokes: [(samples: [Sample], truth: [Point]?)]

  package func measure() -> [Figures] {
    subject.smoothings.map { smoothing in
      strokes.reduce(into: Figures()) { total, stroke in
        total.merge(
          Figures(
            samples: stroke.samples.thinned(keepingEvery: subject.thinning), smoothing: smoothing,
            truth: stroke.truth))
      }
    }
  }
}

extension Editor {
  /// Figures and replay take the newest strokes, up to about this many samples.
  private static let mostSamplesStudied: Int = 5000

  var isComparing: Bool { !smoothings.isEmpty }

  /// The test shape that is on the sheet, and its way there.
  var trial: (shape: TestShape, truth: [Point], item: Item)? {
    lab.trial.flatMap { trial in board.drawing[trial.item].map { (trial.shape, trial.truth, $0) } }
  }

  /// The test shape, unless something has been drawn since.
  var newestTrial: Item? { trial.flatMap { $0.item.id == board.drawing.lastID ? $0.item : nil } }

  /// The newest strokes, oldest first. A test shape is studied alone.
  var studiedStrokes: [Item] {
    if let newestTrial { return [newestTrial] }
    var room = Self.mostSamplesStudied
    let newest = board.drawing.items.reversed().filter { $0.stroke != nil }.prefix { item in
      defer { room -= item.stroke?.samples.count ?? 0 }
      return room > 0
    }
    return newest.reversed()
  }

  package func show(figures: [Figures], for request: FigureRequest) {
    lab.isMeasuring = false
    if lab.measured == request.subject { lab.figures = figures }
    invalidateScene()
  }

  /// Asks for new figures if they are out of date, one request at a time.
  func requestFigures() {
    guard isComparing, lab.showsFigures, !lab.isMeasuring, board.gesture == nil else { return }
    let subject = FigureRequest.Subject(
      revision: board.history.revision, smoothings: smoothings, thinning: lab.thinning)
    guard subject != lab.measured else { return }
    (lab.measured, lab.isMeasuring) = (subject, true)
    let strokes = studiedStrokes.map {
      ($0.stroke?.samples ?? [], $0.id == lab.trial?.item ? lab.trial?.truth : nil)
    }
    send(.measure(FigureRequest(subject: subject, strokes: strokes)))
  }

  /// Draws `shape` through the simulated device, in place of the last test shape.
  func drawTestShape(_ shape: TestShape) {
    board.interrupt()
    let pane = board.currentPane.frame
    let area = Rect(width: pane.width, height: pane.height)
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

  /// Changes the number of panes, and shrinks the view if that would hide ink.
  func setPanes(_ smoothings: [Smoothing], selecting index: Int) {
    keepingInkInView { show(smoothings) }
    board.selectedPane = min(index, smoothings.count - 1)
  }

  func keepingInkInView(_ change: () -> Void) {
    let bounds = board.drawing.bounds
    let wasInView = !bounds.isEmpty && board.visibleArea.contains(bounds)
    change()
    invalidateScene()
    _ = scene
    if wasInView, !board.visibleArea.contains(bounds) { board.showContent() }
  }
}
