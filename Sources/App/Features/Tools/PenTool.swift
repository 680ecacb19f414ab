import Controls
import Document
import Editor
import Glibc
import Ink

extension Tool {
  static let pen: Tool = writing(
    "pen", tr("Pen"), key: "p", icon: .pen
  ) { $0.pen }

  static let highlighter: Tool = writing(
    "highlighter", tr("Highlighter"), key: "h", isUnderneath: true,
    icon:
      """
      M8.5 11 L15.5 4 Q16.5 3 17.5 4 L20.5 7 Q21.5 8 20.5 9 L13.5 16 Z M8.5 11 L7.5 15 L9.5 17 \
      L13.5 16 M7.5 15 L4 19 L4 20 L7.5 20 L9.5 17 M13 20 L20 20
      """
  ) { $0.highlighter }

  private static func writing(
    _ id: ID, _ title: Wording, key: Key, isUnderneath: Bool = false, icon: Icon,
    setting: @escaping @Sendable (Pens) -> PenSetting
  ) -> Tool {
    Tool(
      id: id, title: title, shortcut: Shortcut(key), icon: icon,
      cursor: .icon(icon, tip: Point(x: 4, y: 20)),
      usesColor: true
    ) { board, press in
      let pen = setting(board.pens).pen(for: press.device)
      if press.modifiers.contains(.shift) {
        return LineGesture(pen: pen, isUnderneath: isUnderneath, from: press.sample, on: board)
      }
      return InkGesture(pen: pen, isUnderneath: isUnderneath, from: press.sample, on: board)
    }
  }
}

/// A straight line of even width: a stroke of two samples, drawn afresh at each move.
private final class LineGesture: Gesture {
  /// Within this angle of level, upright or diagonal, the line snaps to it.
  private static let snapAngle: Double = 3 * .pi / 180

  private var pen: Pen
  private let isUnderneath: Bool
  private let start: Sample
  private var stroke: InkGesture

  init(pen: Pen, isUnderneath: Bool, from sample: Sample, on board: ActivityContext) {
    self.isUnderneath = isUnderneath
    start = sample
    self.pen = pen
    self.pen.nib.isConstant = true
    self.pen.smoothing = .simple
    stroke = InkGesture(pen: self.pen, isUnderneath: isUnderneath, from: sample, on: board)
  }

  func move(through samples: [Sample], on board: ActivityContext) {
    guard var end = samples.last else { return }
    let step = end.position - start.position
    let angle = atan2(step.y, step.x)
    let neat = (angle / (.pi / 4)).rounded() * (.pi / 4)
    if abs(angle - neat) < Self.snapAngle {
      let direction = Point(x: cos(neat), y: sin(neat))
      end.position = start.position + direction * step.dot(direction)
    }
    stroke.cancel(on: board)
    stroke = InkGesture(pen: pen, isUnderneath: isUnderneath, from: start, on: board)
    stroke.move(through: [end], on: board)
  }

  func finish(on board: ActivityContext) { stroke.finish(on: board) }
  func cancel(on board: ActivityContext) { stroke.cancel(on: board) }
}
