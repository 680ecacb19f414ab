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
  var measured: LabSubject?
  var isMeasuring = false
  /// The strokes that get overlays, and what they were chosen from.
  var overlaid: (subject: LabSubject, view: Rect, ids: Set<Item.ID>)?

  mutating func forgetDrawing() { (trial, figures, measured) = (nil, [], nil) }
}

/// All that decides the curves in the panes.
struct LabSubject: Equatable, Sendable {
  let revision: History.Revision
  let smoothings: [Smoothing]
  let thinning: Int
}

extension Editor {
  var isComparing: Bool { !smoothings.isEmpty }

  var labSubject: LabSubject {
    LabSubject(revision: board.history.revision, smoothings: smoothings, thinning: lab.thinning)
  }

  /// What figures and replay work on. A test shape is studied alone.
  var studiedStrokes: [Item] { newestTrial.map { [$0] } ?? board.drawing.items.newestStrokes }
}

extension [Item] {
  /// The topmost strokes, up to about as many samples as the lab can study at once.
  var newestStrokes: [Item] {
    var room = 5000
    let newest = reversed().filter { $0.stroke != nil }.prefix { item in
      defer { room -= item.stroke?.samples.count ?? 0 }
      return room > 0
    }
    return newest.reversed()
  }
}
