import Document
import Ink

/// A place to sign, with nothing else to get in the way.
package final class SignaturePad: Popup {
  package let board = Board()
  /// The pad is the whole program, as in `nibline capture`.
  let fillsWindow: Bool
  private let prompt: String
  /// It is for these to close the pad.
  package var onDone: ([Item]) -> Void = { _ in }
  package var onCancel: () -> Void = {}

  package init(prompt: String, fillsWindow: Bool = false) {
    (self.prompt, self.fillsWindow) = (prompt, fillsWindow)
    board.isPad = true
    // Bold, because a signature is placed far smaller than it is written.
    board.pens.pen.nib.width = 4.5
  }

  package func build(in scene: inout Scene, for editor: Editor) {
    let (room, padding) = (scene.bounds, fillsWindow ? 12.0 : 20)
    if fillsWindow { scene.add(Widget(.surface(.window), room, .inert)) }
    scene.addCard(width: fillsWindow ? room.width : 900, padding: padding, isRaised: !fillsWindow) {
      column in
      column.text(prompt, .title, then: 12)
      let spare = room.height - 16 - 2 * padding - column.height - Key.height - 14
      let paper = column.take(max(fillsWindow ? spare : min(spare, 340), 60))
      column.widgets += [
        Widget(.surface(.paneBorder), paper), Widget(.nothing, paper.expanded(by: -3), id: "Pad"),
      ]
      column.take(6)
      let row = Point(x: 0, y: column.height + 8)
      let inks = [
        Key("Black ink", color: .ink, on: board), Key("Blue ink", color: Palette.blue, on: board),
      ]
      var undo = Key("Undo", tooltip: Command.undo.tooltip) { _ in self.board.undo() }
      var clear = Key("Clear", tooltip: Command.clear.tooltip) { _ in self.board.clear() }
      var done = Key("Done", .primary, tooltip: "Done (Enter)") { _ in self.accept() }
      (undo.isEnabled, clear.isEnabled, done.isEnabled) = (board.history.canUndo, hasInk, hasInk)
      column.widgets +=
        inks.row(at: row) + [undo, clear].row(at: row + Point(x: inks.naturalWidth + 12, y: 0))
      column.answers([Key("Cancel", tooltip: "Cancel (Esc)", action: cancel), done])
    }
    if let paper = scene.widgets.last(where: { $0.id.hasPrefix("Pad") })?.frame {
      scene.add(editor.paneWidgets(of: board, at: [paper]))
    }
  }

  package func handle(_ shortcut: Shortcut, in editor: Editor) -> Bool {
    if Command.undo.shortcuts.contains(shortcut) {
      if !editor.undoGesture() { board.undo() }
      return true
    }
    editor.endContact(keepingWork: true)
    if Command.redo.shortcuts.contains(shortcut) { board.redo() }
    if Command.clear.shortcuts.contains(shortcut) { board.clear() }
    if shortcut.key == .enter { accept() }
    return true
  }

  package func cancel(in editor: Editor) { onCancel() }

  var hasInk: Bool { !board.drawing.isEmpty }

  private func accept() {
    if hasInk { onDone(board.drawing.items) }
  }
}
