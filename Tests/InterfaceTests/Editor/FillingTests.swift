import Controls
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

private let text = "/FT /Tx"
private let colours = "/FT /Ch /Opt [(Red) (Green) (Grey)]"
private let sharedForms = "\(#filePath.folderPath)/../../../../shared/forms"

private func radio(_ state: String) -> String {
  "/T (size) /FT /Btn /Ff 32768 /AP << /N << /\(state) 0 >> >>"
}

@Suite struct FillingTests {
  let desk = Desk()

  private func look(of label: String) throws -> FieldLook {
    let shown = try desk.widget(label).appearance.look
    return try #require({ if case .formField(let look) = shown { look } else { nil } }())
  }

  private func middle(of label: String) throws -> Point {
    try desk.widget(label).frame.center - desk.board.currentPane.frame.origin
  }

  @Test func everyKindOfFieldByKeyboardAlone() throws {
    try desk.openForm(
      [
        text, "\(text) /Ff 1", "\(text) /Ff 4096", "/FT /Btn", radio("S"), radio("L"),
        "\(colours) /Ff 131072",
      ], spacing: 140)
    desk.press(.tab)
    desk.type("Zoë b")
    desk.press(.tab)
    desk.type("High St")
    desk.press(.enter)
    desk.type("York")
    for key in [Key.tab, .space, .tab, .space, .down, .space, .enter, "g", "g", .up] {
      desk.press(key)
    }
    let field = try desk.widget("g")
    #expect(desk.focused?.label == "g" && desk.scene.layout.stage.contains(field.frame))
    desk.press(.tab)
    #expect(desk.board.isIdle && desk.focused != nil && desk.board.tool == .fill)
    desk.press("s", .control)
    desk.answer("out")
    #expect(
      try desk.storedValues(in: "out.pdf") == [
        "Zoë b", "", "High St\nYork", "true", "L", "L", "Green",
      ])
    #expect(!desk.hasUnsavedWork)
  }

  @Test(.enabled(if: FileStamp(path: sharedForms) != nil), arguments: ["irs-w9", "irs-1040"])
  func aRealFormByKeyboardAlone(name: String) throws {
    desk.files.open("\(sharedForms)/\(name).pdf")
    desk.finishJobs()
    let fields = try #require(desk.files.document).formFields.filter(\.isEditable)
    var expected: [String: String] = [:]
    for field in fields {
      desk.press(.tab)
      desk.type(field.kind == .text ? "7" : " ")
      for rival in field.rivals { expected[rival] = "false" }
      expected[field.name] = field.kind == .text ? "7" : "true"
    }
    desk.press("s", .control)
    desk.answer(desk.path("out.pdf"))
    let saved = try SignableDocument(path: desk.path("out.pdf")).formFields.filter(\.isEditable)
    #expect(saved.count > 20 && saved.map(\.value) == fields.map { expected[$0.name] })
  }

  @Test func clicksTypeTickAndChoose() throws {
    try desk.openForm(["\(text) /V (Ada)", "/FT /Btn", "\(colours) /Ff 2097152"])
    try desk.click("a")
    desk.type("!")
    try desk.click("a", across: 0.005)
    desk.type("¡")
    try desk.click("b")
    #expect(try desk.widget("b").appearance.isSelected)
    for label in ["c", "Grey", "Red"] { try desk.click(label) }
    desk.press(.escape)
    #expect(desk.fieldValues == ["a": "¡Ada!", "b": "true", "c": "Red\nGrey"])
    desk.drag((700, 500))
    #expect(desk.board.isIdle && desk.items.isEmpty)
  }

  @Test func aFieldIsOneStepToUndoAndEachLetterIsInTheLog() throws {
    try desk.openForm([text, text])
    desk.press(.function(4))
    desk.type("Ada")
    desk.press(.tab)
    desk.type("King")
    #expect(desk.hasUnsavedWork)
    desk.press(.escape)
    desk.press("z", .control)
    #expect(desk.fieldValues == ["a": "Ada"])
    try desk.click("b")
    desk.type("By")
    desk.log.close()
    let work = try #require(UnsavedWork.all(in: desk.path(".logs")).first)
    #expect(try work.load().drawing.fieldValues == ["a": "Ada", "b": "By"])
  }

  @Test func aCombStopsAtItsLengthAndItsCaretStepsByCells() throws {
    try desk.openForm(["\(text) /Ff 16777216 /MaxLen 4"])
    desk.press(.tab)
    #expect(try look(of: "a").caret?.minX == 45)
    desk.type("12")
    #expect(try look(of: "a").caret?.minX == 145)
    desk.type("345")
    #expect(desk.fieldValues == ["a": "1234"])
    desk.type("6")
    #expect(desk.notices == ["a: '12346' has 5 characters, and the most is 4"])
    desk.press(.backspace)
    #expect(desk.notices.isEmpty)
  }

  @Test(arguments: ["123456789", "123-45-6789"])
  func aNumberGoesOnInTheCellsBesideIt(number: String) throws {
    try desk.openForm([3, 2, 4].map { "\(text) /Ff 16777216 /MaxLen \($0)" }, spacing: 0)
    desk.press(.tab)
    desk.type(number)
    #expect(desk.fieldValues == ["a": "123", "b": "45", "c": "6789"] && desk.notices.isEmpty)
  }

  @Test func aFieldTakesAClickAfterAMarkIsPlaced() throws {
    try desk.openForm([text])
    let field = try middle(of: "a")
    desk.press("d")
    desk.drag((field.x, field.y + 300))
    #expect(desk.board.selection.count == 1)
    desk.drag((field.x, field.y))
    desk.type("Ada")
    #expect(desk.fieldValues == ["a": "Ada"])
  }

  @Test func boxesThatShareANameFollowEachOtherAndOldValuesDoNotShowBeneath() throws {
    try desk.openForm(["/T (n) \(text) /V (Old)", "/T (n) \(text) /V (Old)"])
    let render = try #require(desk.document.pageRenderer)
    let page = try render(
      0, 1, Rect(width: 400, height: 100), Progress())
    #expect(page.pixels.allSatisfy { $0 == .max })
    let before = try look(of: "b").ink.bounds.width
    desk.press(.tab)
    desk.type("Lovelace")
    #expect(desk.fieldValues == ["n": "Lovelace"])
    let after = try look(of: "b").ink.bounds.width
    #expect(before > 0 && after > 2 * before)
  }

  @Test func aStylusAStampAndPanningGoThroughAField() throws {
    try desk.openForm([text])
    let start = try middle(of: "a")
    desk.drag((start.x, start.y), (start.x + 30, start.y), by: Desk.stylus, pressure: 0.5)
    desk.press("d")
    desk.drag((start.x, start.y))
    #expect(desk.items.count == 2 && desk.board.filling == nil)
    desk.press("p")
    desk.drag((start.x, start.y), (start.x, start.y - 20), button: .middle)
    #expect(try isNear(middle(of: "a"), start - Point(x: 0, y: 20), within: 1))
  }

  @Test(arguments: 1...4 as ClosedRange<UInt64>)
  func whateverIsPressedTheFileGetsWhatTheWindowShows(seed: UInt64) throws {
    try desk.openForm([
      "\(text) /V (Old)", "\(text) /Ff 4096", "\(text) /Ff 16777216 /MaxLen 3", "/FT /Btn",
      radio("S"),
      radio("L"), "\(colours) /Ff 131072", "\(colours) /Ff 2097152",
    ])
    var random = SeededGenerator(seed: seed)
    let keys: [Key] = [.tab, .tab, .space, .up, .down, .left, .home, .backspace, .enter]
    for _ in 0..<120 {
      if desk.dialog == nil, desk.board.isIdle { desk.press(.function(4)) }
      switch Int.random(in: 0..<8, using: &random) {
      case 0, 1: desk.send(.text(["é", "山 ", "שׁ"].randomElement(using: &random) ?? ""))
      case 2: desk.press("z", .control)
      case 3:
        let boxes = desk.scene.widgets.filter { $0.paper != nil }
        if let box = boxes.randomElement(using: &random) { desk.click(at: box.frame.center) }
      default:
        desk.press(keys.randomElement(using: &random) ?? .tab, random.next() % 4 == 0 ? .shift : [])
      }
    }
    _ = desk.window.popups.cancelAll()
    let fields = try #require(desk.files.document).formFields
    let shown = fields.map { $0.value(in: desk.board.drawing) }
    desk.files.save(choosingName: true)
    desk.finishJobs()
    desk.answer("out")
    #expect(try desk.storedValues(in: "out.pdf") == shown && shown != fields.map(\.value))
    while desk.board.history.canUndo { desk.press("z", .control) }
    #expect(desk.fieldValues.isEmpty)
  }

  @Test func aScriptIsMentionedWhileAValueThatItReadsIsChanged() throws {
    let script = "/AA << /C << /JS (event.value = getField\\('b'\\).value) >> >>"
    try desk.openForm([text, text, "\(text) \(script)"])
    desk.press(.tab)
    desk.type("1")
    desk.press(.tab)
    #expect(desk.notices.isEmpty)
    desk.type("2")
    #expect(desk.notices == ["c: a script works it out, and Nibline runs none"])
    desk.press(.backspace)
    #expect(desk.notices.isEmpty)
  }

  @Test func aTotalFollowsEachKeyAndAFormatWaitsForTheLast() throws {
    let money = "/AA << /F << /JS (AFNumber_Format\\(2, 0\\)) >> >>"
    let sum = "/AA << /C << /JS (AFSimple_Calculate\\('SUM', 'a, b'\\)) >> >>"
    try desk.openForm(["\(text) \(money)", "\(text) /V (20)", "\(text) /V (20) \(sum)"])
    desk.press(.tab)
    desk.type("500")
    #expect(try desk.widget("c").spoken.value == "520")
    let typed = try look(of: "a").ink.bounds.width
    desk.type("x")
    #expect(desk.notices.isEmpty)
    desk.press(.tab)
    #expect(desk.notices == ["a: '500x' is not a number"])
    desk.press(.tab, .shift)
    desk.type("500")
    desk.press(.escape)
    #expect(try look(of: "a").ink.bounds.width > 1.5 * typed && desk.notices.isEmpty)
    desk.press("s", .control)
    desk.answer("out")
    #expect(try desk.storedValues(in: "out.pdf") == ["500", "20", "520"])
  }

  @Test func fewerButWiderLettersAreRefusedAsTheyArePasted() throws {
    try desk.openForm([text])
    let narrow = String(repeating: "i", count: 120)
    desk.press(.tab)
    desk.send(.text(narrow))
    desk.press("a", .control)
    desk.send(.text(String(repeating: "W", count: 100)))
    #expect(desk.fieldValues == ["a": narrow] && desk.mentions("too long for its box"))
    desk.press("s", .control)
    desk.answer("out")
    #expect(try desk.storedValues(in: "out.pdf") == [narrow])
  }

  @Test func aValueThatCameTooLongCanShrink() throws {
    try desk.openForm(["\(text) /MaxLen 2 /V (12345)"])
    desk.press(.tab)
    desk.press(.end)
    desk.press(.backspace)
    desk.type("9")
    #expect(desk.fieldValues == ["a": "1234"])
  }

  @Test func tickingAnAlternativeClearsTheOther() throws {
    try desk.openForm([1, 2].map { "/T (f[0].c[\($0)]) /FT /Btn /AP << /N << /\($0) 0 >> >>" })
    for label in ["a", "b"] { try desk.click(label) }
    #expect(desk.fieldValues == ["f[0].c[2]": "true"])
    desk.press("z", .control)
    #expect(desk.fieldValues == ["f[0].c[1]": "true"])
  }
}
