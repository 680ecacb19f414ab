import Document
import Editor
import Ink
import Lab

/// Ink whose true path is known: synthetic shapes, or the user's own through a simulated device.
final class TestShapes {
  /// A test shape on the sheet. Its true path is in the stroke's own units.
  struct Trial: Sendable {
    let shape: TestShape
    let device: SimulatedDevice
    var item: Item
    let path: [Sample]

    var truth: [Point] { path.map(\.position) }
  }

  private var device: SimulatedDevice = .mouse
  private let comparison: Comparison
  private let board: Board
  private var drawn: Trial?

  init(_ comparison: Comparison, board: Board) {
    self.comparison = comparison
    self.board = board
  }

  /// The test shape that was drawn last, while it is on the sheet.
  var trial: Trial? {
    guard var trial = drawn, let item = board.drawing[trial.item.id] else { return nil }
    trial.item = item
    return trial
  }

  /// That test shape, unless something has been drawn since.
  var newestTrial: Trial? { trial.flatMap { $0.item.id == board.drawing.lastID ? $0 : nil } }

  /// What a replay shows. A test shape is studied alone.
  var studiedStrokes: [Item] { newestTrial.map { [$0.item] } ?? board.drawing.items.newestStrokes }

  /// Whether the panes show the user's own ink as the device would have reported it.
  var degradesOwnInk: Bool { comparison.feed.device != nil }

  /// The device, if any ink goes through it.
  var deviceInUse: SimulatedDevice? { degradesOwnInk || trial != nil ? device : nil }

  func forget() { drawn = nil }

  func degradeOwnInk(_ isOn: Bool) {
    comparison.feed = Feed(
      device: isOn ? device : nil, spared: isOn ? drawn?.item.id : nil,
      thinning: comparison.feed.thinning)
  }

  /// With no test shape to report, the device takes the user's own ink.
  func use(_ device: SimulatedDevice) {
    self.device = device
    if let trial = degradesOwnInk ? newestTrial : trial { draw(trial.shape) }
    degradeOwnInk(degradesOwnInk || trial == nil)
  }

  /// Draws `shape` through the simulated device, in place of the last one.
  func draw(_ shape: TestShape) {
    let area = board.viewport.pane
    // The size of handwriting, where a device's faults show, unless the pane is smaller.
    let frame = Rect(center: area.center, radius: 220).intersection(
      area.expanded(by: -0.12 * min(area.width, area.height)))
    // Other ink is left where it is, and the view moves clear of it.
    let inView = board.drawing.items(in: board.viewport.visibleArea)
    if inView.contains(where: { $0.id != drawn?.item.id }) {
      let foot = board.viewport.transform.apply(board.drawing.bounds).maxY
      board.viewport.pan(by: Point(x: 0, y: -foot - 8))
    }
    let path = shape.path(in: frame)
    var pen = board.pens.value.pen.pen(for: .stylus)
    pen.nib = Nib(width: 2 * board.viewport.displayScale, isConstant: true)
    let stroke = Stroke(samples: device.record(path, seed: 1), pen: pen)
    let item = Item(.stroke(stroke), transform: board.viewport.transform.inverse)
    let added = board.add([item], replacing: trial.map { [$0.item] } ?? [])
    drawn = Trial(shape: shape, device: device, item: added[0], path: path)
    degradeOwnInk(degradesOwnInk)
  }
}

extension [Item] {
  /// The topmost strokes, up to about as many samples as the lab can study at once.
  var newestStrokes: [Item] {
    var room = Study.mostSamples
    let newest = reversed().lazy.filter { $0.stroke != nil }
    var found: [Item] = []
    for item in newest {
      guard room > 0 else { break }
      room -= item.stroke?.sampleCount ?? 0
      found.append(item)
    }
    return found.reversed()
  }
}
