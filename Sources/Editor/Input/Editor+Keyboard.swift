import Ink

extension Editor {
  /// Whether typed text has somewhere to go, so that an input method should be on.
  package var isTyping: Bool { activeField != nil }

  /// The text being typed, and its caret in the window's pixels.
  package var typingPlace: (id: ObjectIdentifier, caret: Rect, isSecret: Bool)? {
    guard let field = activeField else { return nil }
    var caret = board.typingCaret?.offset(by: board.panes[0].frame.origin)
    if field !== board.typing?.field, let focusID, let frame = scene[focusID]?.frame {
      caret = Transform(scale: scale, about: .zero).apply(frame)
    }
    return caret.map { (ObjectIdentifier(field), $0, field.isSecret) }
  }

  private var activeField: TextField? {
    if let focusID, case .edit(let field) = scene[focusID]?.behavior { return field }
    return popups.isEmpty ? board.typing?.field : nil
  }

  /// A key went down. What it types comes separately.
  package func keyPressed(_ shortcut: Shortcut) {
    defer { invalidateScene() }
    hovered?.hideTooltip()
    if edit(with: shortcut) { return }
    if shortcut.key == .escape { return escape() }
    if contact == nil, navigate(shortcut) { return }
    if let popup = popups.last, popup.handle(shortcut, in: self) || popup.isModal { return }
    if shortcut == Shortcut(.space) {
      isSpaceHeld = true
    } else if shortcut.key == .enter, board.tool == .stamp, contact == nil {
      board.placeStamp(at: board.floating?.bounds.center ?? board.visibleArea.center)
    } else if let command = Command.matching(shortcut) {
      perform(command)
    } else if contact == nil, let direction = shortcut.key.direction {
      board.nudge(direction, isLarge: shortcut.modifiers.contains(.shift))
    }
  }

  package func keyReleased(_ key: Shortcut.Key) {
    if key == .space { isSpaceHeld = false }
  }

  /// Text from the keyboard, an input method or the clipboard.
  package func type(_ text: String) {
    activeField?.insert(text)
    board.showTyping()
    invalidateScene()
  }

  package func focusLost() {
    isSpaceHeld = false
    endContact(keepingWork: true)
  }

  func activate(_ widget: Widget) {
    guard widget.appearance.isEnabled, case .press(let action) = widget.behavior else { return }
    action(self)
    invalidateScene()
  }

  /// Gives a key to the text being edited, and returns whether that used it.
  private func edit(with shortcut: Shortcut) -> Bool {
    guard let field = activeField else { return false }
    if shortcut == .control("v") {
      send(.pasteText)
    } else if shortcut.key == .enter, field === board.typing?.field {
      board.endTyping(keepingWork: true)
    } else if field.edit(with: shortcut) {
      board.showTyping()
    } else {
      return false
    }
    return true
  }

  /// Backs out of the innermost thing in progress.
  private func escape() {
    if contact != nil {
      endContact(keepingWork: false)
    } else if let popup = popups.last {
      popup.cancel(in: self)
    } else if board.typing != nil {
      board.endTyping(keepingWork: false)
    } else if board.replay != nil {
      board.stopReplay()
    } else if board.tool == .stamp {
      board.tool = .lasso
    } else {
      board.selection = []
      focusID = nil
    }
  }

  /// Moves the focus, or works the control that has it.
  private func navigate(_ shortcut: Shortcut) -> Bool {
    guard shortcut.modifiers.isSubset(of: .shift) else { return false }
    let focused = focusID.flatMap { scene[$0] }
    switch (shortcut.key, focused?.behavior) {
    case (.tab, _):
      moveFocus(by: shortcut.modifiers.isEmpty ? 1 : -1)
    case (.enter, .press), (.space, .press):
      if let focused { activate(focused) }
    case (.left, .slide(let fraction, let set)), (.right, .slide(let fraction, let set)):
      set(self, (fraction + (shortcut.key == .left ? -0.05 : 0.05)).clamped(to: 0...1))
    default:
      guard focused != nil || !popups.isEmpty, let step = shortcut.key.direction else {
        return false
      }
      moveFocus(by: step.x + step.y < 0 ? -1 : 1)
    }
    return true
  }

  private func moveFocus(by step: Int) {
    guard let next = scene.focusable(after: focusID, step: step) else { return }
    (focusID, showsFocus) = (next.id, true)
    if let clip = next.appearance.clip,
      case .scroll(let scroll) = scene.scrollTarget(at: clip.center)?.behavior
    {
      let frame = next.frame.expanded(by: 8)
      scroll(self, max(frame.maxY - clip.maxY, 0) + min(frame.minY - clip.minY, 0))
    }
  }
}

extension Shortcut.Key {
  fileprivate var direction: Point? {
    switch self {
    case .left: Point(x: -1, y: 0)
    case .right: Point(x: 1, y: 0)
    case .up: Point(x: 0, y: -1)
    case .down: Point(x: 0, y: 1)
    default: nil
    }
  }
}
