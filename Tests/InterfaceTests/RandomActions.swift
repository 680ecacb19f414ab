import Controls
import Document
import Ink
import Lab

@testable import Editor
@testable import Features

/// Something that a user may do at any moment. A new feature adds its own to the list.
struct RandomAction {
  let name: String
  let perform: (Desk, inout SeededGenerator) throws -> Void

  init(_ name: String, _ perform: @escaping (Desk, inout SeededGenerator) throws -> Void) {
    self.name = name
    self.perform = perform
  }

  /// Presses one key.
  init(_ name: String, key: Key, _ modifiers: Modifiers = []) {
    self.init(name) { desk, _ in desk.press(key, modifiers) }
  }

  /// Takes up a tool, and drags it.
  init(_ name: String, tool key: Key) {
    self.init(name) { desk, random in
      desk.press(key)
      desk.drag(desk.place(&random), desk.place(&random), desk.place(&random), desk.place(&random))
    }
  }

  /// Pastes a picture, and drags over part of it with the tool of Shift and `key`.
  init(_ name: String, onPicture key: Key) {
    self.init(name) { desk, random in
      guard desk.room != .compare else { return }
      try desk.paste(.noise(seed: random.next()))
      let box = desk.board.viewport.transform.apply(desk.board.selection.bounds)
      desk.press(key, .shift)
      desk.drag((box.center.x, box.center.y), desk.place(&random))
    }
  }

  static var all: [RandomAction] {
    [
      RandomAction("draw", tool: "p"),
      RandomAction("draw again", tool: "p"),
      RandomAction("highlight", tool: "h"),
      RandomAction("draw a shape", tool: "o"),
      RandomAction("take the arrow", key: "a"),
      RandomAction("fill", key: "f", .alt),
      RandomAction("group", key: "g", [.control, .shift]),
      RandomAction("ungroup", key: "u", .control),
      RandomAction("bring forward", key: "f", .shift),
      RandomAction("send back", key: "b", .shift),
      RandomAction("turn", key: "q"),
      RandomAction("widen", key: "]"),
      RandomAction("hold a line") { desk, random in
        desk.press("p")
        desk.drag(desk.place(&random), desk.place(&random), lifting: false)
        desk.wait(1200)
        let end = desk.place(&random)
        desk.send(.release(.primary), end.0, end.1)
      },
      RandomAction("label a box or an arrow") { desk, random in
        if random.next() % 2 == 0 { desk.press("r", .shift) } else { desk.press("a") }
        desk.drag(desk.place(&random), desk.place(&random))
        desk.press("j")
        desk.press(.function(2))
        desk.send(.text("Two words"))
        desk.press(.escape)
      },
      RandomAction("erase strokes", tool: "e"),
      RandomAction("erase parts", tool: "x"),
      RandomAction("lasso", tool: "s"),
      RandomAction("select a rectangle", tool: "r"),
      RandomAction("select all", key: "a", .control),
      RandomAction("select the item before", key: "j"),
      RandomAction("nudge", key: .left),
      RandomAction("recolour", key: "3"),
      RandomAction("duplicate", key: "d", .control),
      RandomAction("delete", key: .delete),
      RandomAction("cut", key: "x", .control),
      RandomAction("copy", key: "c", .control),
      RandomAction("undo", key: "z", .control),
      RandomAction("redo", key: "y", .control),
      RandomAction("clear", key: "l", .control),
      RandomAction("zoom in", key: "+", .control),
      RandomAction("zoom out", key: "-", .control),
      RandomAction("add a pane", key: "+"),
      RandomAction("remove a pane", key: "-"),
      RandomAction("re-smooth", key: "r", .control),
      RandomAction("replay", key: "y"),
      RandomAction("figures", key: "i"),
      RandomAction("reload", key: "r", [.control, .shift]),
      RandomAction("use the lab") { desk, random in
        desk.press("l")
        desk.wait(500)
        let labels = [
          "My own ink", "Cheap tablet", "Circle", "Streamline", "Lag", "Copy the table",
        ]
        let label = labels[Int(random.next() % UInt64(labels.count))]
        guard desk.scene.widgets.contains(where: { $0.label == "Through a device" }),
          desk.scene.widgets.contains(where: { $0.label == label })
        else { return }
        try desk.click(label)
        desk.press("l")
        desk.wait(500)
      },
      RandomAction("tick", tool: "v"),
      RandomAction("date", tool: "d"),
      RandomAction("sign the next place") { desk, _ in
        desk.press(.function(6))
        desk.finishJobs()
        desk.press(.enter)
      },
      RandomAction("repeat on all pages", key: "d", [.control, .shift]),
      RandomAction("move or scale") { desk, random in
        desk.press("j")
        guard let frame = desk.board.selection.frame(in: desk.board.viewport) else { return }
        let grip = random.next() % 2 == 0 ? frame.center : frame.farCorner
        guard desk.board.currentPane.bounds.contains(grip) else { return }
        desk.drag((grip.x, grip.y), desk.place(&random))
      },
      RandomAction("paste") { desk, _ in
        desk.press("v", .control)
        try desk.clipboard.deliver()
      },
      RandomAction("paste a picture") { desk, random in
        guard desk.room != .compare else { return }
        let pixels = (0..<600).map { _ in UInt32(random.next() >> 40) | 0xFF00_0000 }
        try desk.paste(Picture(width: 30, height: 20, pixels: pixels))
      },
      RandomAction("hide part of a picture", onPicture: "h"),
      RandomAction("crop a picture", onPicture: "c"),
      RandomAction("dark paper", key: "d", .alt),
      RandomAction("type") { desk, random in
        desk.press("t")
        desk.drag(desk.place(&random))
        desk.send(.text("Zoë \(random.next() % 100)"))
        desk.press(.enter)
        desk.send(.text("London"))
        desk.press(.escape)
      },
      RandomAction("sign") { desk, random in
        if !desk.shows("Place Full") { desk.press("b") }
        desk.settle()
        guard desk.shows("Place Full") else { return }
        try desk.click("Place Full")
        desk.drag(desk.place(&random))
      },
    ]
  }
}

extension Desk {
  /// Somewhere in the middle of the first pane, so that actions meet each other's ink.
  func place(_ random: inout SeededGenerator) -> (Double, Double) {
    let pane = board.panes[0].bounds
    return (
      pane.width * .random(in: 0.3...0.7, using: &random),
      pane.height * .random(in: 0.3...0.7, using: &random)
    )
  }
}
