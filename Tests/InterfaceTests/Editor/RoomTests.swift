import Document
import Formats
import Ink
import Lab
import POSIXKit
import Signing
import Testing

@testable import Desktop
@testable import Editor
@testable import Features

private let toSign = ["Signature: ____________________"]

@Suite struct RoomTests {
  let desk = Desk()

  private func stored(_ values: [String: String]) -> Preferences {
    var rejected: [String] = []
    return Preferences(values: values, version: 2, exportFormats: ["png"], rejected: &rejected)
  }

  @Test func theFirstLaunchIsCompareAndALaterOneTheLastRoom() throws {
    let first = Desk(view: nil)
    #expect(first.room == .compare && ["Mirror", "Hermite", "Simple"].allSatisfy(first.shows))
    try first.click("Sign")
    #expect(Desk(view: nil, preferences: stored(first.preferences.current.values)).room == .sign)
    #expect(stored(["view": "draw"]).room == .draw && stored(["view": "simple"]).room == .compare)
  }

  @Test func eachRoomKeepsItsOwnWorkViewAndHistory() throws {
    desk.drag((10, 10), (50, 50))
    desk.press("+", .control)
    try desk.click("Compare")
    #expect(desk.items.isEmpty && desk.board.viewport.zoom == 1 && !desk.board.history.canUndo)
    for x in [10.0, 90] { desk.drag((x, 10), (50, 50)) }
    desk.press("2", .control)
    #expect(desk.room == .draw && desk.items.count == 1 && desk.board.viewport.zoom == 1.25)
  }

  @Test func quittingAsksAboutSignWithItsWorkInView() throws {
    try desk.openForm(["/FT /Tx"])
    desk.press(.tab)
    desk.type("Ada")
    desk.press("2", .control)
    desk.press("q", .control)
    #expect(desk.dialog != nil && desk.room == .sign && !desk.hasQuit)
    try desk.click("Discard")
    #expect(desk.hasQuit && desk.preferences.current.room == .draw)
  }

  @Test func inkGoesToDrawAsTheSelectedPaneShowsIt() throws {
    let desk = Desk(view: [.hermite, .simple])
    desk.drag((10, 10), (60, 80), (120, 10))
    desk.press("n")
    try desk.click("Take to Draw")
    desk.finishJobs()
    #expect(desk.room == .draw && desk.strokes.map(\.pen.smoothing) == [.simple])
  }

  @Test func aDocumentOpensInSignOnlyWithFieldsOrAPlaceToSign() throws {
    try desk.openPages([["Words"], toSign], in: nil)
    #expect(desk.room == .sign && desk.drawer.width == 0)
    try desk.openPages([["Our plan for the year"], ["Sign up today"]], in: nil)
    #expect(desk.room == .draw && desk.board.pages.count == 2)
    let field = "<< /Subtype /Widget /F 4 /FT /Tx /T (a) /Rect [110 388 300 402] >>"
    try desk.openPages([["Words"]], annotations: field, in: nil)
    #expect(desk.room == .sign)
    try desk.open(image: .noise())
    #expect(desk.room == .draw)
  }

  @Test func anEmptySignOffersOpenAndKeepsAPictureThatIsOpenedThere() throws {
    desk.enter(.sign)
    #expect(desk.shows("Open…") && desk.shows("New signature…") && desk.scene.boards.isEmpty)
    try desk.open(image: .noise())
    #expect(desk.room == .sign && desk.board.isOnImage)
  }

  @Test func oneClickTakesADocumentToSignWithItsMarksAndTheirHistory() throws {
    try desk.openPages([["Words"]], in: nil)
    desk.drag((300, 300), (400, 320))
    try desk.click("Take to Sign")
    #expect(desk.room == .sign && desk.strokes.count == 1 && desk.hasUnsavedWork)
    desk.press("z", .control)
    #expect(desk.items.isEmpty)
    desk.enter(.draw)
    #expect(!desk.board.isDocument)
  }

  @Test(arguments: [
    ("deck", RoomKind.draw, "deck-marked.pdf"), ("deck", .sign, "deck-signed.pdf"),
    ("a-signed", .sign, "a-signed-2.pdf"), ("a-signed-2", .sign, "a-signed-3.pdf"),
    ("a-marked", .draw, "a-marked-2.pdf"), ("form-2", .sign, "form-2-signed.pdf"),
  ])
  func aCopyIsNamedAfterItsRoom(name: String, room: RoomKind, expected: String) throws {
    try desk.openPages([["Words"]], in: nil)
    try moveFile(desk.path("form.pdf"), to: desk.path("\(name).pdf"))
    desk.open(file: "\(name).pdf")
    if room == .sign { desk.press("t", .control) }
    desk.write((300, 300), (400, 320))
    desk.press("s", .control)
    desk.finishJobs()
    #expect(try desk.widget("Name").textField?.editor.text == expected)
  }

  @Test func theKeyForANewSignatureTakesTheDocumentToSign() throws {
    try desk.openPages([["Words"]], in: nil)
    desk.press("n", [.control, .shift])
    #expect(desk.room == .sign && desk.board.isDocument && desk.dialog == "Sign above the line")
  }

  @Test func correctingACopyStaysOnThePageInView() throws {
    try desk.openPages(Array(repeating: ["Words"], count: 50), in: .draw)
    desk.drag((300, 300), (400, 320))
    desk.press("s", .control)
    desk.answer("copy")
    desk.open(file: "copy.pdf")
    desk.board.viewport.turn(toPage: 44)
    try desk.click("Edit its marks")
    desk.finishJobs()
    #expect(desk.strokes.count == 1 && desk.board.viewport.currentPage == 44)
  }

  @Test func aFileThatIsSavedToMakeWayIsOpenedAsSaved() throws {
    desk.drag((10, 10), (50, 50))
    desk.press("s", .control)
    desk.answer("plan")
    desk.drag((90, 10), (50, 50))
    desk.open(file: "plan.nibline")
    try desk.click("Save")
    desk.finishJobs()
    #expect(desk.items.count == 2 && !desk.board.history.canUndo)
  }

  @Test(arguments: RoomKind.allCases, 1...2 as ClosedRange<UInt64>)
  func noLetterChangesTheRoomOrAStoredChoice(room: RoomKind, seed: UInt64) throws {
    let desk = try Desk.working(in: room)
    desk.write((300, 300), (350, 340), (400, 300))
    desk.finishJobs()
    let before = desk.preferences.current
    var random = SeededGenerator(seed: seed)
    let letters = Array("abcdefghijklmnopqrstuvwxyz")
    let keys = letters.flatMap { [Shortcut(.character($0)), Shortcut(.character($0), .shift)] }
    for shortcut in keys.shuffled(using: &random) + keys.shuffled(using: &random) {
      desk.send(.keyDown(shortcut))
      if case .character(let letter) = shortcut.key { desk.send(.text(String(letter))) }
      desk.finishJobs()
      try #require(desk.preferences.current == before && desk.room == room, "\(shortcut)")
      // Otherwise a text or a panel would take all the rest.
      if random.next() % 3 == 0 { desk.press(.escape) }
    }
  }

  @Test(arguments: RoomKind.allCases) func readingTheSceneChangesNothing(room: RoomKind) throws {
    let desk = try Desk.working(in: room)
    desk.write((300, 300), (350, 340), (400, 300))
    desk.finishJobs()
    // Each of these makes work due: curves, figures or a page at another scale.
    desk.comparison.show([.natural, .simple, .hermite])
    desk.board.viewport.zoom(by: 2)
    desk.window.size = Rect(width: 900, height: 700)
    let frames = desk.board.panes.map(\.frame)
    _ = Scene(of: desk.window, commands: desk.editor.commands, isNarrated: true)
    #expect(!desk.window.jobs.waitForNext() && desk.board.panes.map(\.frame) == frames)
  }

  @Test func aMenuHoldsOnlyWhatItsRoomCanDoNow() {
    desk.press(.function(10))
    let rows = desk.scene.front.filter(\.isControl).map(\.label)
    #expect(rows.contains("Open…") && rows.contains("Tools"))
    #expect(["Export…", "Compare", "Sign", "Arrange"].allSatisfy { !rows.contains($0) })
  }

  @Test func drawsToolbarHasAHandAndNoClear() throws {
    #expect(desk.shows("Redo") && !desk.shows("Clear"))
    desk.drag((100, 100), (200, 200))
    let before = desk.board.viewport.visibleArea.origin
    try desk.click("Pan")
    desk.drag((300, 300), (340, 330))
    #expect(desk.board.viewport.visibleArea.origin == before - Point(x: 40, y: 30))
    #expect(desk.items.count == 1)
  }

  @Test func enterStartsALineAndItsLettersAreText() {
    let before = desk.preferences.current
    desk.press("t")
    desk.drag((100, 100))
    desk.type("key")
    desk.press(.enter)
    desk.type("value")
    desk.drag((500, 500))
    #expect(desk.texts == ["key\nvalue"] && desk.preferences.current == before)
  }

  @Test func aNewBoxTakesALabel() {
    desk.press("r", .shift)
    desk.drag((100, 100), (300, 200))
    desk.press(.enter)
    desk.type("Plate label")
    desk.press(.escape)
    #expect(desk.items.map { $0.asShape?.label?.text } == ["Plate label"])
    desk.press("c", .control)
    #expect(desk.clipboard.snapshot != nil && desk.clipboard.result == nil)
  }

  @Test func aKeyHoldsBothErasersAndDigitsChooseColours() throws {
    try desk.click("Erase strokes")
    try desk.click("Erase parts")
    desk.press("3")
    #expect(
      desk.board.tool == .pen && desk.board.pens.value.pen.color == Palette.pen.colors[2].color)
    try desk.click("Erase parts")
    #expect(desk.board.tool == .partEraser)
  }

  @Test func aSwatchOnDarkPaperLooksAsItDraws() throws {
    desk.press("d", .alt)
    guard case .swatch(let ink, let paper) = try desk.widget("White").appearance.look else {
      throw CancellationError()
    }
    #expect(ink.red > 200 && paper == DarkPaper.color && !desk.shows("Black"))
  }

  @Test func anErrorGoesOnceTheNextFileWorks() throws {
    try replaceFile(desk.path("a.png"), with: Picture.noise().png())
    desk.open(file: "missing.nibline")
    try #require(desk.notices.count == 1)
    desk.press("i", .control)
    desk.answer("a.png")
    #expect(desk.items.count == 1 && desk.notices.isEmpty)
  }

  @Test func aThumbnailShowsTheInk() throws {
    try desk.openPages([["Words"]], in: .draw)
    desk.press(.function(7))
    desk.settle()
    desk.drag((300, 300), (400, 320))
    desk.settle()
    guard case .preview(let shown) = try desk.widget("Page 1").appearance.look else {
      throw CancellationError()
    }
    #expect(shown.items.compactMap(\.stroke) == desk.strokes && desk.strokes.count == 1)
  }
}
