import CairoKit
import Document
import Ink

extension Tool {
  static let text = Tool(
    title: "Text", key: "t",
    icon: "M5.5 7.5 L5.5 5 L18.5 5 L18.5 7.5 M12 5 L12 19 M9.5 19 L14.5 19",
    cursor: .named("text"), usesColor: true
  ) { board, press in
    board.startTyping(at: board.sheetPoint(at: press.sample.position))
    return nil
  }
}

/// A line of text that is not yet part of the drawing.
struct Typing {
  static let lineHeight: Double = 1.2

  let field: TextField
  /// The top left of the line, and the size of its letters, on the sheet.
  let origin: Point
  let size: Double
  /// The text that is being corrected.
  var original: Item?
  /// What the journal has been told, so that a crash loses no letter.
  var draft: Edit?
}

extension Board {
  /// About 11 pt on an A4 page.
  var textSize: Double { 17 * unit }

  func lettering(_ text: String, size: Double, at origin: Point) -> Item? {
    let item = Item(text: text, size: size, color: pens.pen.color, at: origin)
    return item.bounds.isEmpty ? nil : item
  }

  /// Starts a line, or takes up the one that is there.
  func startTyping(at point: Point) {
    for item in drawing.items(in: Rect(center: point, radius: sheetLength(3))).reversed() {
      guard case .lettering(let lettering) = item.content else { continue }
      let size = item.transform.scale * Item.letteringSize
      typing = Typing(
        field: TextField(lettering.text, isSelected: false), origin: item.transform.offset,
        size: size, original: item)
      pens.pen.color = lettering.color
      hide([item])
      return showTyping()
    }
    let middleOfLine = Point(x: 0, y: textSize * Typing.lineHeight / 2)
    typing = Typing(field: TextField(), origin: point - middleOfLine, size: textSize)
  }

  func showTyping() {
    guard let typing else { return }
    floating = lettering(typing.field.text, size: typing.size, at: typing.origin).map {
      Floating([$0])
    }
    let typed = floating?.items.map { identified($0) }
    journalDraft(typed.map { Edit(removed: typing.original.map { [$0] } ?? [], added: $0) })
  }

  private func journalDraft(_ draft: Edit?) {
    if let last = typing?.draft { journal?.record(last.inverse, result: drawing) }
    if let draft { journal?.record(draft, result: drawing) }
    typing?.draft = draft
  }

  func endTyping(keepingWork: Bool) {
    guard let ended = typing else { return }
    let (old, new) = (ended.original.map { [$0] } ?? [], floating?.items ?? [])
    journalDraft(nil)
    (typing, floating) = (nil, nil)
    hide([])
    if keepingWork, old.map(\.content) != new.map(\.content) { add(new, replacing: old) }
  }

  /// In the pane's pixels, with no width.
  var typingCaret: Rect? {
    guard let typing else { return nil }
    let before = String(typing.field.text.prefix(typing.field.caret))
    let top =
      typing.origin
      + Point(
        x: TextLayout(before, size: Item.letteringSize).bounds.width * typing.size
          / Item.letteringSize, y: 0)
    let caret = Rect(width: 0, height: typing.size * Typing.lineHeight).offset(by: top)
    return viewport.transform.apply(caret)
  }

  var typingMarks: [Mark] {
    guard let caret = typingCaret else { return [] }
    let ends = [caret.origin, Point(x: caret.minX, y: caret.maxY)]
    return [Mark(path: .polyline(ends), stroke: Mark.accent, width: 1.5 * viewport.displayScale)]
  }
}
