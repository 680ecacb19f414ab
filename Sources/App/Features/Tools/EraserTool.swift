import Document
import Editor
import Ink

extension Tool {
  static let eraser = Tool(
    id: "eraser", title: tr("Erase strokes"), shortcut: Shortcut("e"),
    icon:
      """
      M8 20 L4 16 Q3 15 4 14 L13 5 Q14 4 15 5 L20 10 Q21 11 20 12 L12 20 M8 20 L20 20 M8 10 L15 \
      17
      """,
    cursor: .ring(radius: 6), kind: .erasing
  ) { EraserGesture(radius: 6, erasesWholeItems: true, from: $1.sample, on: $0) }

  static let partEraser = Tool(
    id: "partEraser", title: tr("Erase parts"), shortcut: Shortcut("x"),
    icon: "O12 12 5 M2 17 Q3.5 16.5 4.6 15.6 M19.4 8.4 Q20.5 7.5 22 7",
    cursor: .ring(radius: 10), kind: .erasing
  ) { EraserGesture(radius: 10, erasesWholeItems: false, from: $1.sample, on: $0) }
}

/// Erases along the whole way between samples, so that a fast sweep skips nothing.
private final class EraserGesture: Gesture {
  private let radius: Double
  private let erasesWholeItems: Bool
  private var position: Point

  init(radius: Double, erasesWholeItems: Bool, from sample: Sample, on board: ActivityContext) {
    self.radius = radius
    self.erasesWholeItems = erasesWholeItems
    position = sample.position
    move(through: [sample], on: board)
  }

  func move(through samples: [Sample], on board: ActivityContext) {
    let viewport = board.viewport
    for sample in samples {
      let sweep = Sweep(
        from: viewport.sheetPoint(at: position), to: viewport.sheetPoint(at: sample.position),
        radius: viewport.sheetLength(radius))
      erase(sweep, on: board)
      position = sample.position
    }
  }

  func cancel(on board: ActivityContext) { board.abandonStep() }

  /// The cursor may be the pen's, when this is its other end.
  func marks(on board: ActivityContext) -> [Mark] {
    let scale = board.viewport.displayScale
    let ring = [PathElement].circle(center: position, radius: radius * scale)
    return [
      Mark(path: ring, fill: .ink.withOpacity(0.08), stroke: .ink.withOpacity(0.45), width: scale)
    ]
  }

  private func erase(_ sweep: Sweep, on board: ActivityContext) {
    guard !erasesWholeItems else {
      let ink = board.panes.current.ink(of: board.drawing)
      let touched = ink.items(in: sweep.bounds).filter { $0.isErasable && sweep.touches($0) }
      return board.perform(Edit(removed: ink.stored(touched)), joiningStep: true)
    }
    let cut = board.drawing.items(in: sweep.bounds).filter { $0.isCuttable && sweep.touches($0) }
    let pieces = cut.flatMap { item in
      sweep.remains(of: item).map { board.identified($0, level: item.level) }
    }
    // A pane with a smoother of its own smooths the pieces afresh, all along.
    let areas = board.panes.current.source == nil ? cut.map(sweep.areaChanged(byCutting:)) : nil
    board.perform(Edit(removed: cut, added: pieces), joiningStep: true, changing: areas)
  }
}
