import Editor

/// The commands that only ink over the screen has.
final class ScreenFeature: Feature {
  enum Name: String, CommandName { case letThrough, resume, copy, takeToDraw, toolbar }

  var isDrawing = true

  private unowned let actions: any ScreenActions
  private let board: Board
  private let window: WindowState

  init(_ actions: any ScreenActions, board: Board, window: WindowState) {
    self.actions = actions
    self.board = board
    self.window = window
  }

  var commands: [MenuSection: [Command]] {
    let history = HistoryCommands(for: board)
    let through = Command(
      Name.letThrough, tr("Let clicks through"), Shortcut(.escape), icon: .pointer,
      run: actions.letClicksThrough)
    let resume = Command(
      Name.resume, tr("Draw on the screen"), icon: Tool.pen.icon,
      isEnabled: !isDrawing, run: actions.resume)
    let toolbar = Command(
      Name.toolbar, tr("Toolbar"), Shortcut(.function(9)), isOn: window.chrome != .none,
      ends: .drag, run: toggleToolbar)
    return [
      .file: [
        through, resume,
        Command(Name.takeToDraw, tr("Take to Draw"), .control("t"), run: actions.takeToDraw),
      ],
      .edit: [
        history.undo, history.redo,
        Command(Name.copy, tr("Copy"), .control("c"), icon: .copy, run: actions.copy),
        history.clear,
      ],
      .view: [toolbar],
    ]
  }

  /// Escape first finishes a text, as it does everywhere.
  func intercept(_ shortcut: Shortcut, focused: Widget?) -> Bool {
    guard shortcut.key == .escape, board.typing == nil else { return false }
    actions.letClicksThrough()
    return true
  }

  private func toggleToolbar() {
    window.chrome = window.chrome == .none ? .floating : .none
    if window.chrome == .none { window.notices.post(Notice(tr("F9 shows the toolbar again."))) }
  }
}

extension Icon {
  fileprivate static let pointer: Icon =
    "M7 4 L7 18.5 L10.7 15 L13 20.2 L15.5 19.1 L13.2 14 L18 13.7 Z"
}
