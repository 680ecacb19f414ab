import Accessible
import Ink

/// Carries out what assistive software asks. It reaches only what the keyboard could.
struct AssistRouter {
  let window: WindowState
  let text: TextRouter
  /// The scene as it is after whatever has just been done.
  let freshScene: () -> Scene

  /// Returns whether the node could take the request.
  func perform(_ request: AccessibleRequest, on id: AccessibleNode.ID) -> Bool {
    let scene = freshScene()
    if let typing = window.typing,
      typing.accessibleID == id
    {
      window.focus.clear()
      return edit(typing.editor, as: request, in: scene)
    }
    guard let widget = find(id, in: scene) else { return false }
    if id.role == .entry || widget.textField != nil {
      return enter(widget, toDo: request, in: scene)
    }
    switch (request, widget.behavior) {
    case (.press, _) where widget.spoken.press != nil:
      window.focus.clear()
      widget.spoken.press?()
    case (.press, .press(let action)):
      window.focus.follow(pressOn: widget)
      action()
    case (.setValue(let fraction), .slide(_, let set)) where fraction.isFinite:
      set(fraction.clamped(to: 0...1), true)
    case (.focus, .pane(let board, let index)):
      // A form's field would take the focus back.
      if window.focus.widget(in: scene)?.wantsFocus == true { board.interrupt() }
      board.panes.select(index)
      window.focus.clear()
    case (.focus, _) where widget.isControl: window.focus.choose(widget, in: scene)
    default: return false
    }
    return true
  }

  private func find(_ id: AccessibleNode.ID, in scene: Scene) -> Widget? {
    scene.front.first { $0.accessibleID == id && $0.appearance.isEnabled }
  }

  /// A form's field has no editor until it is pressed.
  private func enter(_ widget: Widget, toDo request: AccessibleRequest, in scene: Scene) -> Bool {
    if widget.textField == nil {
      widget.spoken.press?()
    } else {
      window.focus.choose(widget, in: scene)
    }
    let entered = freshScene()
    guard let focused = window.focus.widget(in: entered), let field = focused.textField,
      focused.accessibleID == widget.accessibleID
    else { return false }
    return edit(field.engagedEditor, as: request, in: entered)
  }

  private func edit(_ editor: TextEditor, as request: AccessibleRequest, in scene: Scene) -> Bool {
    func select(_ range: Range<Int>) {
      func place(_ offset: Int) -> Int {
        editor.text.unicodeScalars.prefix(offset).reduce(0) { $0 + $1.utf8.count }
      }
      editor.select(place(range.lowerBound)..<place(range.upperBound))
    }
    func press(_ letter: Character, on range: Range<Int>) -> Bool {
      select(range)
      return text.handle(Shortcut(.character(letter), .control), in: scene)
    }
    switch request {
    case .press, .focus: break
    case .setValue: return false
    case .select(let range): select(range)
    case .replace(let range, let replacement):
      select(range)
      if replacement.isEmpty { editor.delete() } else { text.type(replacement, in: scene) }
    case .copy(let range): return press("c", on: range)
    case .cut(let range): return press("x", on: range)
    case .paste(let offset): return press("v", on: offset..<offset)
    }
    return true
  }
}
