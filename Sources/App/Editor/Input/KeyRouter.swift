import Controls

/// Offers each key to the innermost thing first: text, the focus, a popup, and then the window.
struct KeyRouter {
  let window: WindowState
  let pointer: PointerRouter
  let text: TextRouter

  func press(_ shortcut: Shortcut, in scene: Scene, commands: CommandSet) {
    pointer.hideTooltip()
    pointer.endStrokeOfShift()
    if window.touchpad.handle(shortcut) { return }
    let features = window.room?.features ?? []
    if window.popups.front == nil, !pointer.isHeld {
      let focused = window.focus.widget(in: scene)
      if features.contains(where: { $0.intercept(shortcut, focused: focused) }) { return }
    }
    if text.handle(shortcut, in: scene) { return }
    if shortcut.key == .escape { return backOut() }
    if !pointer.isHeld, window.focus.handle(shortcut, in: scene) { return }
    if window.popups.handle(shortcut, in: scene) { return }
    if shortcut == Shortcut(.space) {
      pointer.isSpaceHeld = true
    } else if let command = commands.matching(shortcut) {
      command.run()
    } else if !pointer.isHeld {
      _ = features.contains { $0.handle(shortcut) }
    }
  }

  func release(_ key: Key) {
    if key == .space { pointer.isSpaceHeld = false }
  }

  private func backOut() {
    let board = window.room?.board
    if pointer.isHeld {
      pointer.endContact(keepingWork: false)
    } else if window.popups.front != nil {
      window.popups.cancelFront()
    } else if let board, !board.isIdle {
      board.interrupt()
    } else if !window.jobs.cancelNewest() {
      board?.select([])
      window.focus.clear()
    }
  }
}
