/// Offers each key to the innermost thing first: text, the focus, a popup, and then the window.
struct KeyRouter {
  let workspace: Workspace
  let pointer: PointerRouter
  let text: TextRouter
  let features: [any Feature]

  func press(_ shortcut: Shortcut, in scene: Scene, commands: CommandSet) {
    pointer.hideTooltip()
    if workspace.popups.front == nil, !pointer.isHeld {
      let focused = workspace.focus.widget(in: scene)
      if features.contains(where: { $0.intercept(shortcut, focused: focused) }) { return }
    }
    if text.handle(shortcut, in: scene) { return }
    if shortcut.key == .escape { return backOut() }
    if !pointer.isHeld, workspace.focus.handle(shortcut, in: scene) { return }
    if workspace.popups.handle(shortcut, in: scene) { return }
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
    let board = workspace.board
    if pointer.isHeld {
      pointer.endContact(keepingWork: false)
    } else if workspace.popups.front != nil {
      workspace.popups.cancelFront()
    } else if !board.activity.isIdle {
      board.interrupt()
    } else if !workspace.jobs.cancelNewest() {
      board.select([])
      workspace.focus.clear()
    }
  }
}
