import Controls
import Document
import Ink
import Testing

@testable import Editor
@testable import Features

@Suite struct TypingTests {
  let desk = Desk()

  init() {
    desk.press("t")
  }

  private func write(_ text: String) {
    desk.drag((100, 100))
    desk.type(text)
  }

  @Test func escapeKeepsTheText() {
    write("kept")
    desk.press(.escape)
    #expect(desk.texts == ["kept"] && desk.board.isIdle)
  }

  @Test func editingKeysActOnTheTextAndNotTheDrawing() {
    desk.press("p")
    desk.drag((300, 300), (400, 400))
    desk.press("t")
    write("pé中")
    desk.press("a", .control)
    #expect(desk.frame.boards[0].marks.contains { $0.fill?.opacity ?? 1 < 1 })
    desk.press("c", .control)
    desk.press(.backspace)
    for _ in 0..<2 { desk.press("v", .control) }
    desk.press("z", .control)
    desk.press(.escape)
    #expect(desk.texts == ["pé中"] && desk.strokes.count == 1 && desk.board.tool == .text)
    #expect(desk.clipboard.text == "pé中" && desk.clipboard.snapshot == nil)
  }

  @Test func enterAndPastedBreaksMakeLines() {
    write("a")
    desk.press(.enter)
    desk.clipboard.text = "12 High St\nLondon"
    desk.press("v", .control)
    desk.press(.escape)
    #expect(desk.texts == ["a\n12 High St\nLondon"] && desk.items[0].bounds.height > 45)
  }

  @Test func tabFinishesTheTextFirst() {
    write("one")
    desk.press(.tab)
    #expect(desk.texts == ["one"] && desk.focused != nil && desk.frame.textTarget == nil)
  }

  @Test func aClickPutsTheCaretAndLeavesThePensColour() throws {
    write("world")
    desk.press(.escape)
    try desk.click("Red")
    desk.drag((100, 100))
    desk.type("hello ")
    desk.press(.escape)
    guard case .lettering(let lettering) = desk.items[0].content else { throw CancellationError() }
    #expect(desk.texts == ["hello world"] && lettering.color == .ink)
    #expect(desk.board.pens.value.pen.color == Palette.pen.colors[2].color)
  }

  @Test func lookingAtATextIsNoEdit() {
    write("same")
    desk.press(.escape)
    let revision = desk.board.history.revision
    desk.drag((110, 100))
    desk.press(.escape)
    #expect(desk.board.history.revision == revision)
  }

  @Test func aDragSetsTheWidthAndItStays() {
    desk.drag((100, 100), (200, 100))
    desk.type("many words that need several lines")
    desk.press(.escape)
    let bounds = desk.items[0].bounds
    #expect(bounds.width < 100 && bounds.height > 50)
    desk.drag((110, 100))
    desk.press("0", .alt)
    desk.press(.escape)
    #expect(desk.items[0].bounds.width > 250 && desk.items[0].bounds.height < 20)
  }

  @Test func textIsPlacedSizedMovedAndCorrectedWithoutAPointer() {
    for word in ["first", "second"] {
      desk.press(.enter)
      desk.type(word)
      desk.press(.escape)
    }
    let before = desk.items[0].bounds
    #expect(before.maxY < desk.items[1].bounds.minY)
    for key in [Key.character("j"), "j", .enter] { desk.press(key) }
    desk.type("!")
    for _ in 0..<6 { desk.press("]", .control) }
    desk.press(.right, [.alt, .shift])
    desk.press(.escape)
    let after = desk.items[1].bounds
    #expect(desk.texts == ["second", "first!"])
    #expect(abs(after.height / before.height - 2) < 0.1 && abs(after.minX - before.minX - 40) < 1)
  }

  @Test func anInputMethodIsToldTheCaretAndEachNewText() throws {
    write("ab")
    let first = try #require(desk.frame.textTarget)
    #expect(abs(first.caret.minX - 120) < 4 && abs(first.caret.center.y - 152) < 2)
    desk.drag((500, 400))
    #expect(desk.frame.textTarget?.id != first.id)
  }

  @Test func theJournalFollowsTextAsItIsTyped() {
    final class Copy: Journal {
      var drawing = Drawing()
      func record(_ edit: Edit, result: Drawing) { drawing.apply(edit) }
      func beginStroke(pen: Pen, transform: Transform) {}
      func append(_ samples: [Sample]) {}
      func endStroke() {}
    }
    let copy = Copy()
    desk.board.journal = copy
    write("ab")
    #expect(
      copy.drawing.items.map(\.content) == desk.frame.boards[0].floating?.ink.items.map(\.content))
    #expect(desk.hasUnsavedWork)
    desk.press(.escape)
    #expect(copy.drawing.items == desk.items && desk.items.count == 1)
  }

  @Test func aLongLineIsKeptWholeAndThePartEraserSparesIt() {
    write(String(repeating: "n", count: 40))
    desk.press(.escape)
    let width = desk.items[0].bounds.width
    desk.drag((110, 102))
    desk.send(.text(String(repeating: "n", count: 40)))
    desk.press(.escape)
    #expect(desk.items.count == 1 && abs(desk.items[0].bounds.width / width - 2) < 0.02)
    desk.press("x")
    desk.drag((110, 90), (110, 110))
    #expect(desk.items.count == 1)
  }

  @Test func aDoubleClickInAFieldSelectsAWord() throws {
    let field = TextEditor("two words")
    desk.window.popups.present(Dialog(tr("Name"), field: field, answers: []))
    desk.turn()
    for _ in 0..<2 { try desk.click("Name", across: 0.04) }
    desk.type("more")
    #expect(field.text == "more words")
  }
}
