import Document
import Ink

extension Command {
  static let edit: [Command] = [
    .undo, .redo, .cut, .copy, .paste, .duplicate, .delete, .selectAll, .clear,
  ]

  static let undo = Command(
    "Undo", .control("z"),
    icon: "M8.5 5 L4 9.5 L8.5 14 M4 9.5 L14.5 9.5 C21.5 9.5 21.5 19.5 14.5 19.5 L10.5 19.5",
    when: { $0.board.history.canUndo }, run: { $0.board.undo() })

  static let redo = Command(
    "Redo", .controlShift("z"), .control("y"),
    icon: "M15.5 5 L20 9.5 L15.5 14 M20 9.5 L9.5 9.5 C2.5 9.5 2.5 19.5 9.5 19.5 L13.5 19.5",
    when: { $0.board.history.canRedo }, run: { $0.board.redo() })

  static let cut = Command(
    "Cut", .control("x"), when: { $0.hasSelection },
    run: {
      copy.run($0)
      delete.run($0)
    })

  static let copy = Command(
    "Copy", .control("c"),
    icon: "R8.5 8.5 11.5 11.5 2 M5 15.3 Q4 14.8 4 13.5 L4 6 Q4 4 6 4 L13.5 4 Q14.8 4 15.3 5",
    when: { $0.hasInk }, run: { $0.send(.copy($0.snapshot(selectionOnly: $0.hasSelection))) })

  static let paste = Command("Paste", .control("v"), run: { $0.send(.pasteInk) })

  static let duplicate = Command(
    "Duplicate", .control("d"),
    icon:
      """
      R8.5 8.5 11.5 11.5 2 M5 15.3 Q4 14.8 4 13.5 L4 6 Q4 4 6 4 L13.5 4 Q14.8 4 15.3 5 M14.25 \
      11.75 L14.25 16.75 M11.75 14.25 L16.75 14.25
      """,
    when: { $0.hasSelection }, run: { $0.board.duplicateSelection() })

  static let delete = Command(
    "Delete", Shortcut(.delete), Shortcut(.backspace), icon: .bin, when: { $0.hasSelection },
    run: { $0.board.deleteSelection() })

  static let selectAll = Command(
    "Select all", .control("a"), when: { $0.hasInk },
    run: { $0.board.select($0.board.drawing.items) })

  static let clear = Command(
    "Clear", .control(.delete), .control("l"), icon: .bin, when: { $0.hasInk },
    run: { $0.board.clear() })

  static let penSettings = Command(
    "Pen settings…", Shortcut("k"),
    icon:
      """
      M4 7.5 L12.5 7.5 M17.5 7.5 L20 7.5 O15 7.5 2.5 M4 16.5 L6.5 16.5 M11.5 16.5 L20 16.5 O9 \
      16.5 2.5
      """,
    run: { $0.present(PenPanel(for: $0)) })

  static let thinner = Command("Thinner", Shortcut("["), run: { $0.scalePenWidth(by: 0.8) })
  static let thicker = Command("Thicker", Shortcut("]"), run: { $0.scalePenWidth(by: 1.25) })

  static let nextColor = Command(
    "Next colour", Shortcut("c"),
    run: { editor in
      let colors = editor.board.palette.colors.map(\.color)
      let next = colors.firstIndex(of: editor.board.pen.color).map { ($0 + 1) % colors.count }
      editor.board.choose(colors[next ?? 0])
    })
}

extension Editor {
  fileprivate func scalePenWidth(by factor: Double) {
    board.pen.nib.width = (board.pen.nib.width * factor).clamped(to: Pens.widthRange)
    post(Notice("Width \(board.pen.nib.width.decimal(places: 1)) px"))
  }
}
