import Document
import Ink
import Testing

@testable import Editor

@Suite struct LargeEditTests {
  private final class CountingJournal: Journal {
    var edits = 0

    func record(_ edit: Edit, result: Drawing) { edits += 1 }
    func beginStroke(pen: Pen, transform: Transform) {}
    func append(_ samples: [Sample]) {}
    func endStroke() {}
  }

  let desk = Desk()

  @Test func keyRepeatsThatPileUpAreTwoEditsAndOneUndo() {
    desk.drag((100, 100), (200, 100))
    desk.press("a", .control)
    let start = desk.items
    let journal = CountingJournal()
    desk.board.journal = journal
    for _ in 0..<10 { desk.editor.handle(.keyDown(Shortcut(.left))) }
    desk.turn()
    #expect(journal.edits == 2 && desk.items[0].transform.offset == Point(x: -10, y: 0))
    for _ in 0..<3 { desk.editor.handle(.keyDown(Shortcut(.left))) }
    desk.press("z", .control)
    #expect(desk.items == start)
  }

  @Test func erasingPartOfALongStrokeRepaintsOnlyThere() {
    let samples = (0..<2000).map { Sample(x: Double($0) / 2, y: 300, time: Double($0)) }
    desk.board.add([Item(.stroke(Stroke(samples: samples, pen: Pen(smoothing: .simple))))])
    desk.press("x")
    desk.drag((500, 300), lifting: false)
    let areas = desk.frame.boards[0].panes[0].changes.compactMap { change in
      if case .area(let area) = change { area } else { nil }
    }
    #expect(desk.items.count == 2 && areas.count == 1)
    #expect(areas[0].width < 60 && areas[0].contains(Rect(x: 485, y: 295, width: 30, height: 10)))
  }
}
