import CairoKit
import Document
import Editor
import Ink

extension Tool {
  static let step = Tool(
    id: "step", title: tr("Numbered step"), shortcut: Shortcut("n"),
    icon: "O12 12 8.5 M10 9.7 L12.4 8 L12.4 16", cursor: .named("crosshair"), usesColor: true
  ) { board, press in
    let number = (board.drawing.items.compactMap(\.stepNumber).max() ?? 0) + 1
    let text = Item(
      text: String(number), size: board.textSize, isBold: true, color: board.pens.pen.color,
      at: .zero)
    let step = text.onPlate(around: text.bounds)
    let place = board.viewport.sheetPoint(at: press.sample.position)
    board.add([step.applying(Transform(offset: place - step.bounds.center))])
    return nil
  }
}

extension ToolGroup {
  static var texts: ToolGroup { ToolGroup([.text, .step]) }
}
