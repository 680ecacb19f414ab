import Accessible
import Document
import Glibc
import Ink
import Testing

@testable import Desktop
@testable import Editor
@testable import Features

extension Desk {
  var tree: AccessibleTree { editor.accessibleTree(title: "Nibline", isActive: true) }
  fileprivate var heard: AccessibleNode? { tree.nodes.first { $0.states.contains(.focused) } }
  fileprivate var announced: [String] { tree.nodes.filter { $0.role == .notification }.map(\.name) }

  fileprivate func node(_ name: String) throws -> AccessibleNode {
    try #require(tree.nodes.last { $0.name == name && $0.role != .label }, "no node \(name)")
  }

  @discardableResult
  fileprivate func ask(_ request: AccessibleRequest, of name: String) throws -> Bool {
    defer { turn() }
    return editor.perform(request, on: try node(name).id)
  }
}

@Suite struct AccessibilityTests {
  let desk = Desk()

  init() { desk.editor.isNarrated = true }

  @Test func eachFieldIsItsOwnNodeWhetherItIsInViewOrFilled() throws {
    let radio = "/T (size) /FT /Btn /Ff 32768 /AP << /N << /Large 0 >> >>"
    try desk.openForm(
      ["/FT /Tx", "/FT /Btn", radio, "/FT /Ch /Ff 131072 /Opt [(Red)]", "/FT /Tx /V (Old)"],
      spacing: 220)
    let fields = try desk.node("Form").children
    #expect(fields.map(\.role) == [.entry, .checkBox, .radioButton, .comboBox, .entry])
    #expect(desk.tree[fields[2]]?.name == "c: Large")
    #expect(try !desk.node("e").states.contains(.showing))
    for field in fields.prefix(4) {
      desk.press(.tab)
      #expect(desk.heard?.id == field)
    }
    desk.press(.down)
    #expect(desk.announced == ["Red"])
    try desk.ask(.replace(0..<1, with: "Bo"), of: "e")
    #expect(desk.fieldValues["e"] == "Bold")
    #expect(desk.heard?.states.contains(.showing) == true)
  }

  @Test func aFieldThatItsAuthorLeftUnlabelledIsCalledWhatIsPrintedByIt() throws {
    let field = "<< /Subtype /Widget /F 4 /FT /Tx /T (f1_07) /Rect [110 388 300 402] >>"
    try desk.openPages([["Address:"]], annotations: field)
    desk.press(.tab)
    #expect(desk.heard?.name == "Address")
  }

  @Test func textIsEditedByScalars() throws {
    desk.press(.function(2))
    desk.send(.text("Zoë 😀 b"))
    try desk.ask(.cut(2..<5), of: "Text on the paper")
    #expect(desk.clipboard.text == "ë 😀")
    try desk.ask(.paste(at: 0), of: "Text on the paper")
    try desk.ask(.select(2..<3), of: "Text on the paper")
    let text = try #require(desk.heard?.text)
    #expect(text[0..<99] == "ë 😀Zo b")
    #expect(text[text.selection] == "😀")
  }

  @Test func aPasswordIsNeitherShownNorCopied() throws {
    desk.window.popups.present(
      Dialog(Wording(verbatim: "Key"), field: TextEditor("abc", isSecret: true), answers: []))
    desk.finishJobs()
    #expect(desk.heard?.role == .password)
    #expect(desk.heard?.text?[0..<3] == "•••")
    try desk.ask(.copy(0..<3), of: "Key")
    #expect(desk.clipboard.text == nil)
  }

  @Test func nothingIsPressedBehindADialogOrUnderThePenOrWhileDisabled() throws {
    #expect(try !desk.ask(.press, of: "Undo"))
    desk.drag((10, 10), (90, 90))
    desk.drag((10, 50), (90, 50), lifting: false)
    #expect(try !desk.ask(.press, of: "Undo"))
    desk.send(.release(.primary), 90, 50)
    desk.press(.function(1))
    #expect(desk.heard?.role == .dialog)
    #expect(try !desk.ask(.press, of: "Undo"))
    desk.press(.escape)
    #expect(try desk.ask(.press, of: "Undo"))
    #expect(desk.items.count == 1)
  }

  @Test func aSliderTakesAnyNumberButNotANumber() throws {
    desk.press("k")
    try desk.ask(.setValue(7), of: "Width")
    #expect(desk.board.pens.value.pen.nib.width == Pens.widthRange.upperBound)
    #expect(try !desk.ask(.setValue(.nan), of: "Width"))
    #expect(try desk.node("Width").value?.fraction == 1)
  }

  @Test func aPlaceOutOfViewIsSignedAndThatIsSaid() throws {
    desk.drag((200, 200), (240, 230), (300, 190), (340, 240))
    try desk.store.save(desk.items, as: "Ada")
    desk.press("z", .control)
    try desk.openPages([["Words"], ["Signature: ____________________"]])
    let place = try #require(desk.tree.nodes.first { $0.name.hasPrefix("Sign here") })
    #expect(!place.states.contains(.showing))
    try desk.ask(.press, of: place.name)
    #expect(desk.items.count == 1 && desk.board.viewport.currentPage == 1)
    #expect(desk.announced == ["The signature is placed."])
  }

  @Test func largerTextEnlargesTheControlsAndNotTheInk() throws {
    desk.send(.desktopSettings(textScale: 1.5, reducesMotion: false))
    #expect(try desk.node("Toolbar").frame.height == 1.5 * Toolbar.height)
    #expect(desk.board.viewport.transform.scale == 1)
    desk.send(.resized(Rect(width: 800, height: 700), scale: 1))
    #expect(desk.scene.layout.bounds.width == Layout.smallestWindow.x)
  }

  @Test func withReducedMotionTheDrawerDoesNotSlide() throws {
    desk.send(.desktopSettings(textScale: 1, reducesMotion: true))
    desk.enter(.compare)
    desk.press("l")
    #expect(
      desk.scene.widgets.first { $0.role == .panel }?.frame.minX == desk.scene.layout.stage.maxX)
    desk.press("l")
    #expect(!desk.scene.widgets.contains { $0.role == .panel })
  }

  /// WCAG 2's ratio, of which its strictest level asks 7.
  @Test(arguments: [false, true]) func highContrastTextStandsOut(isDark: Bool) {
    func luminance(_ color: Color) -> Double {
      zip([color.red, color.green, color.blue], [0.2126, 0.7152, 0.0722]).reduce(0.05) {
        let level = Double($1.0) / 255
        return $0 + $1.1 * (level <= 0.04045 ? level / 12.92 : pow((level + 0.055) / 1.055, 2.4))
      }
    }
    let theme = Theme.chosen(isDark: isDark, isHighContrast: true)
    for ink in [theme.text, theme.muted, theme.accent, theme.error, theme.line] {
      for ground in [theme.window, theme.bar, theme.card, theme.button, theme.well] {
        let ratio = luminance(ink) / luminance(ground)
        #expect(max(ratio, 1 / ratio) >= 7)
      }
    }
  }
}

@Test func everyControlOnEveryScreenHasANameAndSomethingHasTheFocus() throws {
  var controls = 0
  try Tour.visitEveryScreen { screen, desk in
    let tree = desk.tree
    for widget in desk.scene.widgets where widget.isControl {
      let name = tree[widget.accessibleID]?.name ?? ""
      #expect(name.contains { $0.isLetter || $0.isNumber }, "\(screen): \(widget.label)")
      controls += 1
    }
    #expect(tree.nodes.allSatisfy { !$0.name.isEmpty }, "\(screen)")
    #expect(tree.nodes.count { $0.states.contains(.focused) } == 1, "\(screen)")
  }
  #expect(controls > 1000)
}
