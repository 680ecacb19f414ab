import Document
import Glibc
import Ink

extension Tool {
  static let pen: Tool = writing(
    "pen", tr("Pen"), key: "p", prominence: .essential, icon: .pen
  ) { $0.pen }

  static let highlighter: Tool = writing(
    "highlighter", tr("Highlighter"), key: "h", prominence: .high,
    icon:
      """
      M8.5 11 L15.5 4 Q16.5 3 17.5 4 L20.5 7 Q21.5 8 20.5 9 L13.5 16 Z M8.5 11 L7.5 15 L9.5 17 \
      L13.5 16 M7.5 15 L4 19 L4 20 L7.5 20 L9.5 17 M13 20 L20 20
      """
  ) { $0.highlighter }

  private static func writing(
    _ id: ID, _ title: Wording, key: Key, prominence: Prominence, icon: Icon,
    setting: @escaping @Sendable (Pens) -> PenSetting
  ) -> Tool {
    Tool(
      id: id, title: title, key: key, icon: icon, cursor: .icon(icon, tip: Point(x: 4, y: 20)),
      prominence: prominence, usesColor: true
    ) { board, press in
      let pen = setting(board.pens.value).pen(for: press.device)
      if press.modifiers.contains(.shift) {
        return .dragging(LineGesture(pen: pen, from: press.sample, on: board))
      }
      return .dragging(InkGesture(pen: pen, from: press.sample, on: board))
    }
  }
}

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
    for pane in board.panes { pane.appendScribble(batch) }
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

/// A straight line of even width: a stroke of two samples, drawn afresh at each move.
private final class LineGesture: Gesture {
  /// Within this angle of level, upright or diagonal, the line snaps to it.
  private static let snapAngle: Double = 3 * .pi / 180

  private var pen: Pen
  private let start: Sample
  private var stroke: InkGesture

  init(pen: Pen, from sample: Sample, on board: Board) {
    start = sample
    self.pen = pen
    self.pen.nib.isConstant = true
    self.pen.smoothing = .simple
    stroke = InkGesture(pen: self.pen, from: sample, on: board)
  }

  func move(through samples: [Sample], on board: Board) {
    guard var end = samples.last else { return }
    let step = end.position - start.position
    let angle = atan2(step.y, step.x)
    let neat = (angle / (.pi / 4)).rounded() * (.pi / 4)
    if abs(angle - neat) < Self.snapAngle {
      let direction = Point(x: cos(neat), y: sin(neat))
      end.position = start.position + direction * step.dot(direction)
    }
    stroke.cancel(on: board)
    stroke = InkGesture(pen: pen, from: start, on: board)
    stroke.move(through: [end], on: board)
  }

  func finish(on board: Board) { stroke.finish(on: board) }
  func cancel(on board: Board) { stroke.cancel(on: board) }
}
