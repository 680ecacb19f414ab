import CairoKit
import Document
import Ink

extension Tool {
  static let text = Tool(
    title: "Text", key: "t",
    icon: "M5.5 7.5 L5.5 5 L18.5 5 L18.5 7.5 M12 5 L12 19 M9.5 19 L14.5 19",
    cursor: .named("text"), usesColor: true
  ) { board, press in
    let middleOfLine = Point(x: 0, y: board.textSize * Typing.lineHeight / 2)
    board.typing = Typing(origin: board.sheetPoint(at: press.sample.position) - middleOfLine)
    return nil
  }
}

/// A line of text that is not yet part of the drawing.
struct Typing {
  static let lineHeight: Double = 1.2

  let field = TextField()
  /// The top left of the line, on the sheet.
  let origin: Point
}

extension Board {
  /// About 11 pt on an A4 page.
  var textSize: Double { 17 * unit }

  func lettering(_ text: String, at origin: Point) -> Item? {
    let item = Item(text: text, size: textSize, color: pens.pen.color, at: origin)
    return item.bounds.isEmpty ? nil : item
  }

  func showTyping() {
    guard let typing else { return }
    floating = lettering(typing.field.text, at: typing.origin).map { Floating([$0]) }
  }

  func endTyping(keepingWork: Bool) {
    guard typing != nil else { return }
    if keepingWork, let floating { add(floating.items) }
    (typing, floating) = (nil, nil)
  }

  var typingMarks: [Mark] {
    guard let typing else { return [] }
    let before = String(typing.field.text.prefix(typing.field.caret))
    let top =
      typing.origin + Point(x: TextLayout(before, size: 128).bounds.width * textSize / 128, y: 0)
    let ends = [top, top + Point(x: 0, y: textSize * Typing.lineHeight)].map(
      viewport.transform.apply)
    return [Mark(path: .polyline(ends), stroke: Mark.accent, width: 1.5 * viewport.displayScale)]
  }
}
