import Document
import Ink
import Testing

@testable import Editor

@Suite struct ChromeTests {
  private let commands = Command.sections.flatMap(\.commands)

  @Test func noTwoCommandsShareAShortcutOrATitle() {
    let shortcuts = commands.flatMap(\.shortcuts)
    #expect(
      Set(shortcuts).count == shortcuts.count && Set(commands.map(\.title)).count == commands.count)
  }

  @Test func everyIconStaysOnItsGrid() {
    for icon in commands.compactMap(\.icon) {
      #expect(Rect(width: 24, height: 24).contains(icon.path.hull) && icon.path.count >= 2)
    }
  }

  @Test(arguments: [640.0, 800, 1024, 1280, 1920]) func toolbarKeysNeverOverlapAndAllHaveTooltips(
    width: Double
  ) {
    let keys = Desk(width: width, height: 480).editor.scene.widgets.filter {
      !$0.id.isEmpty && $0.frame.maxY <= Toolbar.height
    }
    #expect(Toolbar.height <= 64 && keys.count >= 14)
    for key in keys {
      #expect(keys.count { $0.frame.intersects(key.frame) } == 1 && key.frame.maxX <= width)
      #expect(key.tooltip?.contains("(") == true, "\(key.id) names no shortcut")
    }
  }

  @Test(arguments: [
    Shortcut(.function(10)), Shortcut(.function(1)), Shortcut("k"), Shortcut("l"), Shortcut("b"),
    .control("e"),
  ])
  func everyPanelFitsTheSmallestWindow(shortcut: Shortcut) {
    let desk = Desk(width: 640, height: 480)
    desk.drag((10, 10))
    let before = desk.editor.scene.widgets.count
    desk.press(shortcut.key, shortcut.modifiers)
    desk.wait(500)
    #expect(desk.editor.scene.widgets.count > before)
    for widget in desk.editor.scene.widgets where widget.isControl {
      #expect(
        desk.editor.scene.bounds.contains(widget.appearance.clip ?? widget.frame), "\(widget.id)")
    }
  }

  @Test func theKeyboardAloneReachesACommandWithNoShortcut() {
    let desk = Desk()
    desk.press(.function(10))
    for target in ["Section Look", "Grid paper"] {
      for _ in 0..<30 where desk.editor.focusID?.hasPrefix(target) != true { desk.press(.down) }
      desk.press(.enter)
    }
    #expect(desk.board.drawing.paper == .grid && desk.editor.popups.isEmpty)
    desk.press("z", .control)
    #expect(desk.board.drawing.paper == .plain)
  }

  @Test func aTooltipWaitsAndThenNamesTheShortcut() throws {
    let desk = Desk()
    func isShown() -> Bool {
      desk.editor.scene.widgets.contains { $0.appearance.look == .surface(.tooltip) }
    }
    desk.send(.move, at: try desk.widget("Save").frame.center)
    #expect(!isShown() && desk.editor.nextWake != nil)
    desk.wait(Hover.delay)
    #expect(
      try isShown() && desk.editor.nextWake == nil && desk.widget("Save").tooltip == "Save (Ctrl+S)"
    )
  }

  @Test func aDialogKeepsThePenAndShortcutsFromTheDrawing() {
    let desk = Desk()
    var answers = 0
    desk.editor.present(Dialog("Sure?", answers: [Key("Yes", .primary) { _ in answers += 1 }]))
    desk.drag((10, 10), (50, 50))
    desk.press("e")
    desk.press(.enter)
    #expect(desk.items.isEmpty && desk.board.tool == .pen && answers == 1 && !desk.editor.isAsking)
  }

  @Test func eachStackedDialogChangesTheWholeWindow() {
    let editor = Desk().editor
    for title in ["First", "Second"] { editor.present(Dialog(title, answers: [])) }
    #expect(Set(editor.scene.widgets.map(\.appearance)).count { $0.look == .surface(.scrim) } == 2)
  }

  @Test func aSaveThatEndsAfterAnotherDrawingOpenedIsIgnored() {
    let desk = Desk()
    desk.drag((10, 10))
    let revision = desk.board.history.revision
    desk.editor.load(Drawing(), path: nil, isSaved: true)
    desk.drag((10, 10))
    #expect(!desk.editor.didSave(revision, to: "/old.nibline") && desk.editor.hasUnsavedWork)
  }

  @Test func preferencesRoundTripAndRejectNonsense() throws {
    var preferences = Preferences()
    preferences.view = try Preferences.view(parsing: "hermite:alpha=0.5,simple,simple")
    preferences.pens.pen.color = Color(hex: 0x123456).withOpacity(0.5)
    preferences.noteRecent("/a b/c=d.nibline")
    var rejected: [String] = []
    #expect(
      Preferences(values: preferences.values, rejected: &rejected) == preferences
        && rejected.isEmpty)
    #expect(
      Preferences(values: ["view": "nope", "pen-width": "nan"], rejected: &rejected)
        == Preferences())
    #expect(rejected == ["view", "pen-width"])
  }
}
