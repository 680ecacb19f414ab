import Document
import Ink
import Testing

@testable import Editor
@testable import Features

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

  @Test func aLargeSelectionFollowsARepeatingKeyInFewEdits() {
    let dot = Item(.stroke(Stroke(samples: [Sample(x: 50, y: 50, time: 0)], pen: Pen())))
    desk.board.add(Array(repeating: dot, count: 6000))
    desk.press("a", .control)
    let journal = CountingJournal()
    desk.board.journal = journal
    for _ in 0..<20 {
      desk.send(.keyDown(Shortcut(.left)))
      desk.time += 30
    }
    #expect(desk.editor.nextWake != nil)
    desk.wait(200)
    #expect(journal.edits == 5 && desk.items[0].transform.offset.x == -20)
    desk.press(.left)
    desk.press("c", .control)
    #expect(desk.items[0].transform.offset.x == -21 && desk.board.nudgesDue == nil)
    desk.press("z", .control)
    #expect(desk.items[0].transform == .identity)
  }

  @Test func movingOrUndeletingStrokesSmoothsNothingAgain() {
    let desk = Desk(view: [.simple, .hermite])
    let samples = (0..<50).map { Sample(x: Double($0), y: Double($0 % 7), time: Double($0)) }
    desk.board.add(
      Array(repeating: Item(.stroke(Stroke(samples: samples, pen: Pen()))), count: 300))
    desk.finishJobs()
    let made = desk.board.panes.map(\.curves.changeCount)
    desk.press("a", .control)
    desk.press(.left)
    desk.press(.delete)
    desk.press("z", .control)
    desk.finishJobs()
    #expect(desk.board.panes.map(\.curves.changeCount) == made)
    let shown = desk.shown(inPane: 0)
    #expect(shown.count { $0.stroke?.pen.smoothing == .simple && $0.transform.offset.x < 0 } == 300)

    desk.board.replace(desk.items) { $0.recolored(.white) }
    desk.finishJobs()
    #expect(desk.shown(inPane: 0).allSatisfy { $0.stroke?.pen.color == .white })
    desk.press("z", .control)
    #expect(desk.shown(inPane: 0).allSatisfy { $0.stroke?.pen.color == Pen().color })
  }

  @Test func strokesTooSmallToTellApartAreSmoothedOnlyOnZoomingIn() {
    let desk = Desk(view: [.simple, .hermite])
    let samples = (0..<3000).map { Sample(x: Double($0) / 10, y: 300, time: Double($0)) }
    desk.board.viewport.zoom(by: 0.05)
    desk.board.add([Item(.stroke(Stroke(samples: samples, pen: Pen(smoothing: .hermite))))])
    desk.finishJobs()
    #expect(desk.shown(inPane: 0).map(\.stroke?.pen.smoothing) == [.hermite])
    desk.board.viewport.zoom(by: 2)
    desk.finishJobs()
    #expect(desk.shown(inPane: 0).map(\.stroke?.pen.smoothing) == [.simple])
  }

  @Test func aSnapshotOfATableKeepsItsValues() {
    var table = ItemTable<Int>()
    for id in 0..<5000 { table[Item.ID(id)] = id }
    let snapshot = table
    table[Item.ID(4000)] = nil
    #expect(
      snapshot[Item.ID(4000)] == 4000 && table[Item.ID(4000)] == nil && table[Item.ID(4001)] == 4001
    )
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
