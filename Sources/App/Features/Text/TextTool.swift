import Document
import Editor
import Ink

extension Tool {
  static let text = Tool(
    id: "text", title: tr("Text"), shortcut: Shortcut("t"),
    icon: "M5.5 7.5 L5.5 5 L18.5 5 L18.5 7.5 M12 5 L12 19 M9.5 19 L14.5 19",
    cursor: .named("text"), kind: .typing, usesColor: true
  ) { board, press in
    let point = board.viewport.sheetPoint(at: press.sample.position)
    let near = board.drawing.items(in: Rect(center: point, radius: board.viewport.sheetLength(3)))
    if let typing = near.reversed().lazy.compactMap(Typing.init(correcting:)).first {
      _ = typing.handle(.press(press), on: board)
      return typing
    }
    if let typing = Typing(labellingShapeAt: point, on: board) { return typing }
    let typing = Typing(startingAt: point, on: board)
    typing.holdEdge(from: press.sample.position)
    return typing
  }
}

extension Typing {
  /// A new text in the pen's colour, with the middle of its first line at `point`.
  convenience init(startingAt point: Point, on board: ActivityContext) {
    let size = board.textSize
    let halfLine = Point(x: 0, y: 0.6 * size)
    self.init(at: point - halfLine, size: size, color: board.pens.pen.color)
    isPlated = board.markedPicture?.contains(point) == true
  }
}

extension Board {
  var typing: Typing? { activity as? Typing }
}
