import Controls
import Document
import Ink
import POSIXKit
import Testing

@testable import Editor
@testable import Features

@Suite struct ChromeTests {
  static let panels = [
    Shortcut(.function(10)), Shortcut(.function(1)), Shortcut("k"), Shortcut("l"), Shortcut("b"),
    .control("e"), .control("o"), .control("n"), .controlShift("n"),
  ]

  @Test(arguments: RoomKind.allCases) func noTwoCommandsShareAShortcutOrAnID(room: RoomKind) throws
  {
    let commands = try Desk.working(in: room).editor.commands.all
    let shortcuts = commands.flatMap(\.shortcuts)
    let shared = shortcuts.filter { shortcut in shortcuts.count { $0 == shortcut } > 1 }
    #expect(shared.isEmpty, "\(shared)")
    #expect(Set(commands.map(\.id)).count == commands.count)
  }

  @Test(arguments: RoomKind.allCases) func everyIconStaysOnItsGrid(room: RoomKind) throws {
    for icon in try Desk.working(in: room).editor.commands.all.compactMap(\.icon) {
      #expect(Rect(width: 24, height: 24).contains(icon.path.hull) && icon.path.count >= 2)
    }
  }

  @Test(arguments: [640.0, 800, 1024, 1280, 1920], RoomKind.allCases)
  func toolbarButtonsAreFewNeverOverlapAndHaveTooltips(width: Double, room: RoomKind) throws {
    let desk = try Desk.working(in: room)
    desk.send(.resized(Rect(width: width, height: 480), scale: 1))
    let toolbar = try desk.widget("Toolbar")
    let buttons = desk.scene.widgets.filter { $0.parent == toolbar.id }
    #expect(toolbar.frame.height <= 64 && (12...20).contains(buttons.count))
    for button in buttons {
      #expect(
        buttons.count { $0.frame.intersects(button.frame) } == 1 && button.frame.maxX <= width)
      #expect(button.tooltip != nil, "\(button.label)")
    }
  }

  @Test(arguments: panels) func everyPanelFitsTheSmallestWindow(shortcut: Shortcut) {
    let desk = Self.desk(after: shortcut, width: 640, height: 480)
    #expect(desk.scene.widgets.contains { $0.role == .dialog || $0.role == .panel })
    for widget in desk.scene.widgets where widget.isControl {
      let frame = widget.appearance.clip ?? widget.frame
      #expect(desk.scene.layout.bounds.contains(frame), "\(widget.label)")
    }
  }

  @Test(arguments: panels) func everyControlHasItsOwnIDALabelAndAParent(shortcut: Shortcut) {
    let scene = Self.desk(after: shortcut).scene
    let ids = scene.widgets.compactMap(\.id)
    #expect(Set(ids).count == ids.count)
    for control in scene.widgets.filter(\.isControl) where control.appearance.layer > 0 {
      #expect(control.id != nil && !control.label.isEmpty && scene[control.parent] != nil)
    }
  }

  /// Every label becomes half as long again, as in German.
  @Test(arguments: panels) func longerWordsChangeNoIDAndAreNotCutOff(shortcut: Shortcut) {
    let english = Self.desk(after: shortcut, width: 1920).scene
    let labels = english.widgets.filter(\.isControl).map(\.label)
    let catalogue = Dictionary(labels.map { ($0, $0 + $0.prefix($0.count / 2 + 1)) }) { first, _ in
      first
    }
    let longer = Language.standIn.withValue(catalogue) {
      Self.desk(after: shortcut, width: 1920).scene
    }
    #expect(
      longer.widgets.filter(\.isControl).map(\.name)
        == english.widgets.filter(\.isControl).map(\.name))
    #expect(longer.widgets.filter(\.isControl).map(\.label) != labels)
    for widget in longer.widgets {
      switch widget.appearance.look {
      case .button(_, let title?, _, _), .row(let title, _, _):
        #expect(TextStyle.body.bounds(of: title).width + 5 <= widget.frame.width, "\(title)")
      default: break
      }
    }
  }

  @Test func wordingKeepsItsArgumentsAsTheyAre() {
    let wording = tr("Put \("{2}") on \(7)")
    #expect(wording.text == "Put {2} on 7")
    #expect(
      Language.standIn.withValue(["Put {1} on {2}": "{2}: {1}"]) { wording.text } == "7: {2}")
  }

  @Test func rightEntersAMenuSectionAndLeftLeavesIt() {
    let desk = Desk()
    desk.press(.function(10))
    for _ in MenuSection.allCases where desk.focused?.label != "Look" { desk.press(.down) }
    #expect(desk.focused?.label == "Look")
    desk.press(.right)
    #expect(desk.focused?.label == "Plain paper")
    desk.press(.left)
    #expect(desk.focused?.label == "Look")
    for key in [Key.enter, .down, .down, .enter] { desk.press(key) }
    #expect(desk.board.drawing.paper == .grid && desk.dialog == nil)
    desk.press("z", .control)
    #expect(desk.board.drawing.paper == .plain)
  }

  @Test func aTooltipWaitsAndThenNamesTheShortcut() throws {
    let desk = Desk()
    desk.send(.move, at: try desk.widget("Save").frame.center)
    #expect(tooltip(on: desk) == nil && desk.editor.nextWake != nil)
    desk.wait(Hover.delay)
    #expect(tooltip(on: desk) == "Save (Ctrl+S)" && desk.editor.nextWake == nil)
  }

  @Test func aTooltipGoesWhenTheDrawerScrollsUnderIt() throws {
    let desk = Self.desk(after: Shortcut("l"))
    let place = try desk.widget("Hermite ▾").frame.center
    desk.send(.move, at: place)
    desk.wait(Hover.delay)
    #expect(tooltip(on: desk) != nil)
    desk.send(.scroll(Point(x: 0, y: 2), at: place, []))
    #expect(tooltip(on: desk) == nil)
    #expect(try !desk.widget("Hermite ▾").appearance.isHovered)
  }

  @Test func aDialogKeepsThePenAndShortcutsFromTheDrawing() {
    let desk = Desk()
    var answers = 0
    let dialog = Dialog(tr("Sure?"), answers: [Answer(tr("Yes"), .primary) { answers += 1 }])
    desk.editor.act { desk.window.popups.present(dialog) }
    desk.drag((10, 10), (50, 50))
    desk.press("e")
    desk.press(.enter)
    #expect(desk.items.isEmpty && desk.board.tool == .pen && answers == 1 && desk.dialog == nil)
  }

  @Test func eachStackedDialogChangesTheWholeWindow() {
    let desk = Desk()
    for _ in 0..<2 { desk.window.popups.present(Dialog(tr("Sure?"), answers: [])) }
    desk.turn()
    #expect(Set(desk.scene.widgets.map(\.appearance)).count { $0.look == .surface(.scrim) } == 2)
  }

  @Test func aChangeFromOutsideShowsWithNobodySayingSo() {
    let desk = Desk()
    desk.window.notices.post(Notice(tr("Hello")))
    desk.turn()
    #expect(desk.notices == ["Hello"])
  }

  @Test func aTurnWithoutInputChangesNothing() {
    let desk = Self.desk(after: Shortcut("l"))
    desk.finishJobs()
    let before = desk.scene.widgets.map(\.appearance)
    desk.turn()
    #expect(desk.scene.widgets.map(\.appearance) == before)
    #expect(desk.frame.boards[0].panes.allSatisfy { $0.changes.isEmpty })
  }

  private func tooltip(on desk: Desk) -> String? {
    desk.scene.widgets.first { $0.role == .tooltip }?.label
  }

  private static func desk(after shortcut: Shortcut, width: Double = 1280, height: Double = 800)
    -> Desk
  {
    let desk = Desk(width: width, height: height)
    desk.drag((10, 10))
    if shortcut == Shortcut("l") { desk.enter(.compare) }
    if shortcut == Shortcut("b") || shortcut == .controlShift("n") { desk.enter(.sign) }
    desk.press(shortcut.key, shortcut.modifiers)
    desk.wait(500)
    desk.finishJobs()
    return desk
  }
}
