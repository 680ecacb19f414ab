import Document
import Formats
import Ink
import POSIXKit
import Testing

@testable import Desktop
@testable import Editor
@testable import Features

@Suite struct KeptDrawingTests {
  let desk = Desk()

  /// Quits, which must ask nothing, and launches again with the settings as they are stored.
  private func relaunch(_ desk: Desk) throws -> Desk {
    desk.press("q", .control)
    desk.finishJobs()
    try #require(desk.hasQuit && desk.dialog == nil)
    _ = desk.rooms.close(keepingUnsavedWork: false)
    return launch(after: desk)
  }

  private func launch(after desk: Desk) -> Desk {
    var rejected: [String] = []
    let stored = Preferences(
      values: desk.preferences.current.values, version: 2, exportFormats: ["png"],
      rejected: &rejected)
    let next = Desk(view: nil, preferences: stored, folder: desk.folder)
    next.finishJobs()
    return next
  }

  private func scribble(on desk: Desk) { desk.drag((200, 200), (260, 240), (300, 210)) }

  private func moveView() {
    desk.press("+", .control)
    desk.press(.left, .shift)
  }

  @Test func eachRoomComesBackAtTheSameView() throws {
    desk.enter(.compare)
    scribble(on: desk)
    desk.enter(.draw)
    scribble(on: desk)
    desk.drag((400, 400), (500, 400))
    moveView()
    let next = try relaunch(desk)
    #expect(next.items == desk.items && next.hasUnsavedWork && next.notices == [])
    #expect(next.board.viewport.transform == desk.board.viewport.transform)
    // Compare is not visited this time, and is still there the time after.
    let third = try relaunch(next)
    #expect(third.items == desk.items)
    third.enter(.compare)
    third.finishJobs()
    #expect(third.strokes.count == 1)
  }

  @Test func newAsksBeforeItDropsTheKeptDrawing() throws {
    scribble(on: desk)
    let next = try relaunch(desk)
    next.press("n", .control)
    #expect(next.dialog == "Save your changes?")
    try next.click("Discard")
    #expect(try relaunch(next).items == [])
  }

  @Test func whatWasErasedIsNotKept() throws {
    desk.press(.function(2))
    desk.send(.text("Confidential"))
    desk.press(.escape)
    desk.press("l", .control)
    desk.press("p")
    scribble(on: desk)
    desk.press("q", .control)
    desk.finishJobs()
    _ = desk.rooms.close(keepingUnsavedWork: false)
    let logs = try listFolder(desk.path(".logs")).map {
      try readFile(desk.path(".logs/\($0.name)"), limit: .max)
    }
    #expect(logs.count == 1 && logs[0].offset(of: "Confidential") == nil)
  }

  @Test func aSavedDrawingReopensWhereItWasLeft() throws {
    scribble(on: desk)
    desk.press("s", .control)
    desk.answer("plan")
    moveView()
    let next = try relaunch(desk)
    #expect(next.items == [])
    next.open(file: "plan.nibline")
    #expect(next.board.viewport.transform == desk.board.viewport.transform)
  }

  @Test(arguments: [false, true]) func changesAreSavedBackUnlessTheFileHasChanged(
    isChanged: Bool
  ) throws {
    scribble(on: desk)
    desk.press("s", .control)
    desk.answer("plan")
    scribble(on: desk)
    if isChanged {
      try replaceFile(
        desk.path("plan.nibline"), with: FileFormat.nibline.bytes(of: Drawing(), file: ""))
    }
    let next = try relaunch(desk)
    next.press("s", .control)
    next.finishJobs()
    #expect(next.strokes.count == 2 && (next.dialog != nil) == isChanged)
    #expect(try readDrawing(at: desk.path("plan.nibline")).drawing.count == (isChanged ? 0 : 2))
  }

  @Test func aDocumentInSignStillAsks() throws {
    try desk.openForm(["/FT /Tx"])
    desk.press(.tab)
    desk.type("Ada")
    desk.press("q", .control)
    desk.finishJobs()
    #expect(desk.dialog == "Save your changes?" && !desk.hasQuit)
  }

  @Test func aSecondWindowsDrawingDoesNotCostTheFirsts() throws {
    let other = launch(after: desk)
    scribble(on: desk)
    scribble(on: other)
    scribble(on: other)
    desk.press("q", .control)
    desk.finishJobs()
    _ = desk.rooms.close(keepingUnsavedWork: false)
    let next = try relaunch(other)
    #expect(next.log.flush() && next.strokes.count == 2)
    #expect(try UnsavedWork.all(in: desk.path(".logs")).map { try $0.load().drawing.count } == [1])
  }
}
