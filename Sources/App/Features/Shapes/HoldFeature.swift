import Document
import Editor
import Ink
import Shapes

/// Makes a stroke the shape that was meant, when the pen rests at its end.
///
/// It looks at the stroke only when a rest could be over, so that it adds nothing to a pen's move.
final class HoldFeature: Feature {
  enum Name: String, CommandName { case holdForShapes }

  /// It looks at least this often, in ms, which is less than any rest must last.
  private static let interval: Double = 400

  private let board: Board
  private let isOn: Preference<Bool>
  private var watcher = HoldWatcher()
  private var gesture: InkGesture?
  /// The samples so far, in units of layout and on the window's clock.
  private var samples: [Sample] = []
  /// What takes a device's time to the window's.
  private var clockShift: Double = 0
  /// The ids of the latest strokes that stayed freehand, or would have had they not been cancelled.
  private var written: [Item.ID] = []
  private(set) var nextWake: Double?

  init(board: Board, isOn: Preference<Bool>) {
    self.board = board
    self.isOn = isOn
  }

  var commands: [MenuSection: [Command]] {
    let toggle = Command(Name.holdForShapes, tr("Hold for shapes"), isOn: isOn.value) { [isOn] in
      isOn.value.toggle()
    }
    return [.pen: [toggle]]
  }

  func advance(to time: Double) {
    let current = isOn.value ? board.activity as? InkGesture : nil
    if current !== gesture {
      catchUp()
      if gesture != nil { endStroke(freehand: samples) }
      if current != nil { beginStroke() }
      gesture = current
      clockShift = time - (current?.samples.last?.time ?? 0)
    }
    guard let gesture else { return }
    catchUp()
    guard let figure = watcher.figure(of: samples, now: time) else { return followInk(at: time) }
    endStroke(freehand: nil)
    snap(
      to: figure.mapPoints { $0 * board.viewport.displayScale },
      heldAt: gesture.samples[gesture.samples.count - 1].position)
  }

  func followInk(at time: Double) {
    guard gesture != nil else { return }
    catchUp()
    nextWake = min(watcher.deadline ?? .infinity, time + Self.interval)
  }

  /// A try that was undone or erased must not stand in the way of the next.
  private func beginStroke() {
    while let last = written.last, board.drawing[last] == nil {
      written.removeLast()
      watcher.forgetLastStroke()
    }
    written = written.suffix(8) + [board.drawing.lastID.next]
  }

  private func catchUp() {
    let new = (gesture?.samples ?? []).dropFirst(samples.count).map {
      Sample(position: $0.position / board.viewport.displayScale, time: $0.time + clockShift)
    }
    samples += new
    watcher.append(new)
  }

  private func endStroke(freehand: [Sample]?) {
    watcher.endStroke(freehand: freehand)
    if freehand == nil { written.removeLast() }
    gesture = nil
    samples = []
    nextWake = nil
  }

  /// The freehand stroke is a step of its own, so that Undo gives it back.
  private func snap(to figure: ShapeFigure, heldAt rest: Point) {
    board.continueDrag { [board] in
      board.drawing[board.drawing.lastID].map {
        ReshapeGesture(snapping: $0, to: figure, heldAt: rest, on: board.context)
      }
    }
  }
}
