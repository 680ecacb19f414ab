import Document
import Formats
import Ink
import Lab
import POSIXKit
import Testing

@testable import Desktop
@testable import Editor
@testable import Features

@Suite struct RandomActionTests {
  let desk = Desk()

  @Test(arguments: 1...6 as ClosedRange<UInt64>)
  func theLogUndoAndRedoAgreeAfterAnyActions(seed: UInt64) throws {
    var random = SeededGenerator(seed: seed)
    desk.enter(RoomKind.allCases[Int(seed % 3)])
    let start = try open(asDocument: desk.room == .sign || seed == 4)
    var done: [String] = []
    var logsCompared = 0
    for action in RandomAction.all.shuffled(using: &random)
      + RandomAction.all.shuffled(using: &random)
    {
      done.append(action.name)
      try action.perform(desk, &random)
      desk.finishJobs()
      if let logged = try logged() {
        try #require(try isSame(logged, saved()), "after \(done)")
        logsCompared += 1
      }
    }
    #expect(logsCompared > done.count / 2)

    desk.board.interrupt()
    let end = desk.board.drawing
    var steps = 0
    while desk.board.history.canUndo {
      desk.board.undo()
      steps += 1
    }
    #expect(isSame(desk.board.drawing, start) && steps > 5, "after \(done)")
    for _ in 0..<steps { desk.board.redo() }
    #expect(isSame(desk.board.drawing, end), "after \(done)")
    if let logged = try logged() { #expect(isSame(logged, end), "after \(done)") }
  }

  /// Opens a drawing of one stroke, with a signature at hand.
  private func open(asDocument isDocument: Bool) throws -> Drawing {
    let samples = [Sample(x: 100, y: 100, time: 0), Sample(x: 500, y: 190, time: 300)]
    let stroke = Item(.stroke(Stroke(samples: samples, pen: Pen())))
    try desk.store.save([stroke], as: "Full")
    let pages = Array(repeating: Rect(width: 600, height: 800), count: 3)
    let drawing = Drawing(
      items: [stroke], backdrop: isDocument ? Backdrop(path: "/form.pdf", pageSizes: pages) : nil)
    var opened = OpenedFile(drawing: drawing)
    opened.path = desk.path("start.nibline")
    desk.document.replace(with: opened)
    desk.finishJobs()
    desk.wait(500)
    return drawing
  }

  /// What a kill would leave now. Nil while there is nothing unsaved.
  private func logged() throws -> Drawing? {
    #expect(desk.log.flush())
    guard desk.hasUnsavedWork else { return nil }
    let names = try listFolder(desk.path(".logs")).map(\.name)
    try #require(names.count == 1)
    let bytes = try readFile(desk.path(".logs/\(names[0])"), limit: .max)
    let result = try LogReplay(bytes, file: "log").result
    #expect(result.warnings == [])
    return result.drawing
  }

  private func saved() throws -> Drawing {
    let bytes = try FileFormat.nibline.bytes(of: desk.document.work.drawing, file: "saved")
    return try readDrawing(from: bytes, file: "saved").drawing
  }

  private func isSame(_ one: Drawing, _ other: Drawing) -> Bool {
    one.items == other.items && one.paper == other.paper && one.backdrop == other.backdrop
      && one.fieldValues == other.fieldValues
  }
}
