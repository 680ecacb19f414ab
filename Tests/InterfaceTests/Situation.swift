import Comparing
import Document
import Formats
import Ink
import POSIXKit

@testable import Desktop
@testable import Editor
@testable import Features
@testable import Signing

/// A state of the window, for the `Tour` to start from.
struct Situation {
  let name: String
  private let prepare: (Desk) throws -> Void

  private init(_ name: String, _ prepare: @escaping (Desk) throws -> Void) {
    self.name = name
    self.prepare = prepare
  }

  func desk() throws -> Desk {
    let desk = Desk()
    try prepare(desk)
    desk.settle()
    return desk
  }

  /// Between them they enable every command. The quickest to make come first.
  static var forCommands: [Situation] {
    [
      Situation("a drawing") { $0.scribble() },
      Situation("a selection") { desk in
        desk.scribble()
        desk.scribble()
        desk.press("a", .control)
      },
      Situation("a group, and a step undone") { desk in
        desk.scribble()
        desk.scribble()
        desk.press("a", .control)
        desk.press("g", [.control, .shift])
        desk.press("q")
        desk.press("z", .control)
        desk.press("a", .control)
      },
      Situation("typing") { desk in
        desk.press(.function(2))
        desk.send(.text("Some words"))
        desk.press("]", .alt)
      },
      Situation("two panes, one of which fails") { desk in
        desk.enter(.compare)
        let failing = try ExternalSmoother(parsing: "mine=false")
        desk.comparison.start(
          view: [.builtIn(.hermite), .external(failing)], externals: [failing])
        desk.turn()
        desk.scribble()
      },
      Situation("a document in Draw") { try $0.openPages([["Words"]], in: .draw) },
      Situation("Sign, empty but for a signature") { desk in
        desk.scribble()
        try desk.store.save(desk.items, as: "Ada")
        desk.enter(.sign)
      },
      Situation("an image") { try $0.open(image: .noise()) },
      Situation("a picture") { try $0.paste(.noise()) },
      Situation("a form") { desk in
        try desk.openForm(["/FT /Tx", "/FT /Btn", "/FT /Ch /Ff 131072 /Opt [(One) (Two)]"])
      },
      Situation("a copy that was signed here") { desk in
        try desk.openPages([[]])
        desk.scribble()
        desk.press("s", .control)
        desk.answer("signed.pdf")
        desk.open(file: "signed.pdf")
      },
      Situation("a document with a mark") { desk in
        let lines = ["Signature: ____________________", "Date: ____________"]
        try desk.openPages([lines, lines])
        desk.scribble()
        desk.press("a", .control)
      },
      Situation("a search") { desk in
        try desk.openPages([["Words"]])
        desk.press("f", .control)
        desk.send(.text("Words"))
      },
    ]
  }

  /// What no command brings up by itself.
  static var others: [Situation] {
    [
      Situation("photos") { try $0.dropPhotos("a.png", "b.png", "c.png") },
      Situation("a name that has been typed") { desk in
        try desk.openPages([["Name: ______________"]])
        desk.press(.tab)
        desk.type("Ada")
        desk.press(.escape)
      },
      Situation("details on offer") { desk in
        try DetailStore(path: desk.path(".details")).save(PersonalDetails(typed: [.name: "Ada"]))
        try desk.openPages([["Name: ______________"]])
        desk.press(.tab)
      },
      Situation("recent files") { desk in
        try replaceFile(desk.path("Letter.nibline"), with: [0])
        desk.preferences.current.noteRecent(desk.path("Letter.nibline"))
      },
      Situation("the first launch") { $0.enter(.compare) },
      Situation("the first stroke") { desk in
        desk.enter(.compare)
        desk.scribble()
      },
      Situation("a field's choices") { desk in
        try desk.openForm(["/FT /Ch /Ff 131072 /Opt [(One) (Two)]"])
        try desk.click("a")
      },
      Situation("a search in vain") { desk in
        try desk.openPages([["Words"]])
        desk.press("f", .control)
        desk.send(.text("Absent"))
      },
      Situation("a dot on the pad") { desk in
        desk.enter(.sign)
        desk.press("n", [.control, .shift])
        desk.click(at: desk.scene.layout.bounds.center)
        desk.press(.enter)
      },
      Situation("the pad, with a hand on the touchpad") { desk in
        desk.plugInTouchpad()
        desk.enter(.sign)
        desk.press("n", [.control, .shift])
        desk.press("f", [.control, .shift])
        desk.openTouchpad(touchedAt: (50, 50))
      },
      Situation("the touchpad's frame") { desk in
        desk.plugInTouchpad()
        desk.press("f", [.control, .shift])
        desk.openTouchpad()
      },
      Situation("a missing file") { $0.open(file: "missing.nibline") },
      Situation("a name that is taken") { desk in
        try replaceFile(desk.path("taken.nibline"), with: [0])
        desk.scribble()
        desk.press("s", .control)
        desk.answer("taken")
      },
      Situation("a file that has changed on disk") { desk in
        desk.scribble()
        desk.press("s", .control)
        desk.answer("saved")
        try replaceFile(desk.path("saved.nibline"), with: [0])
        desk.press("s", .control)
      },
      Situation("a password") { desk in
        desk.files.opener.read(Wording(verbatim: "")) { _, _ in
          throw PasswordNeeded(file: "locked.pdf", wasWrong: true)
        }
      },
      Situation("a pick of the eye test") { desk in
        desk.enter(.compare)
        try desk.startEyeTest()
      },
      Situation("the eye test's result") { desk in
        desk.enter(.compare)
        try desk.startEyeTest()
        desk.judge { $0 == .fair ? 0 : Double($0.name.count) }
      },
      Situation("a pen for each device") { desk in
        desk.board.pens.value.pen.smoother = .byDevice(stylus: .catmullRom(), pointer: .fair)
        desk.press("k")
      },
      Situation("a flyout") { $0.press("o") },
      Situation("a place that shows its signature") { desk in
        desk.scribble()
        try desk.store.save(desk.items, as: "Ada")
        try desk.openPages([["Name: ______________", "Signature: ____________________"]])
        desk.press("b")
      },
      Situation("a tooltip") { desk in
        desk.send(.move, at: Point(x: 30, y: Toolbar.height / 2))
        desk.wait(Hover.delay)
      },
    ]
  }
}

extension Desk {
  fileprivate func scribble() { write((200, 200), (240, 230), (300, 190), (340, 240)) }
}
