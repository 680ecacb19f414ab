import Ink

/// Where typed text goes, for an input method.
package struct TextTarget {
  /// It differs from one text to the next, so that a composition does not follow.
  package let id: Serial
  /// In the window's pixels.
  package let caret: Rect
  package let isSecret: Bool
}

/// The desktop's clipboard, for text. A paste that finds nothing never calls back.
package protocol TextClipboard: AnyObject {
  func copy(text: String)
  func pasteText(then use: @escaping (String) -> Void)
}

/// Gives keys, typed text and the clipboard to the text that is being edited, wherever that is.
struct TextRouter {
  let window: WindowState
  let clipboard: (any TextClipboard)?

  func target(in scene: Scene) -> TextTarget? {
    func target(_ editor: TextEditor, caret: Rect) -> TextTarget {
      TextTarget(id: editor.id, caret: caret, isSecret: editor.format.isSecret)
    }
    if let widget = window.focus.widget(in: scene), let field = widget.textField {
      let caret = field.caret.offset(by: widget.frame.origin)
      return target(field.editor, caret: Transform(scale: scene.scale).apply(caret))
    }
    guard let typing = window.typing, let board = window.room?.board else { return nil }
    let caret = typing.caret(in: board.viewport).offset(by: board.currentPane.frame.origin)
    return target(typing.editor, caret: caret)
  }

  func type(_ text: String, in scene: Scene) {
    if let editor = editor(in: scene) { insert(text, into: editor, isPasted: false) }
  }

  /// Returns whether the text used the key.
  func handle(_ shortcut: Shortcut, in scene: Scene) -> Bool {
    guard let editor = editor(in: scene) else { return false }
    switch shortcut {
    case .control("c"), .control("x"):
      guard let selected = editor.selectedText else { break }
      clipboard?.copy(text: selected)
      if shortcut.key == "x" { editor.delete() }
    case .control("v"):
      clipboard?.pasteText { insert($0, into: editor, isPasted: true) }
    default:
      if editor.handle(shortcut) { break }
      // Text on the sheet is finished by an Enter that starts no line, and before Tab takes the focus elsewhere.
      guard editor === window.typing?.editor, [.enter, .tab].contains(shortcut.key) else {
        return false
      }
      window.room?.board.interrupt()
      return shortcut.key == .enter
    }
    return true
  }

  private func editor(in scene: Scene) -> TextEditor? {
    window.focus.widget(in: scene)?.textField?.engagedEditor ?? window.typing?.editor
  }

  private func insert(_ text: String, into editor: TextEditor, isPasted: Bool) {
    guard !editor.insert(text, isPasted: isPasted) else { return }
    window.notices.post(
      Notice(tr("A text can hold \(TextEditor.mostCharacters) characters at most.")))
  }
}
