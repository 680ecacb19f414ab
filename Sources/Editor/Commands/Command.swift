/// Something the user can ask for. The toolbar, menu, keys and shortcut sheet all come from these.
struct Command: Sendable {
  struct Section: Sendable {
    let title: String
    let commands: [Command]
  }

  static let sections: [Section] = [
    Section(title: "File", commands: file),
    Section(title: "Edit", commands: edit),
    Section(
      title: "Tools",
      commands: Tool.all.map(Command.init) + [.penSettings, .thinner, .thicker, .nextColor]),
    Section(title: "View", commands: view),
    Section(title: "Look", commands: look),
    Section(title: "Compare", commands: compare),
    Section(title: "Sign", commands: sign),
  ]

  let title: String
  /// The first is the one that is shown.
  let shortcuts: [Shortcut]
  let icon: Icon?
  let isEnabled: @Sendable (Editor) -> Bool
  let isSelected: @Sendable (Editor) -> Bool
  /// Most commands first bring a replay or typed text to an end.
  let interrupts: Bool
  let run: @Sendable (Editor) -> Void

  init(
    _ title: String, _ shortcuts: Shortcut..., icon: Icon? = nil, interrupts: Bool = true,
    when isEnabled: @escaping @Sendable (Editor) -> Bool = { _ in true },
    on isSelected: @escaping @Sendable (Editor) -> Bool = { _ in false },
    run: @escaping @Sendable (Editor) -> Void
  ) {
    (self.title, self.shortcuts, self.icon, self.interrupts) = (title, shortcuts, icon, interrupts)
    (self.isEnabled, self.isSelected, self.run) = (isEnabled, isSelected, run)
  }

  /// Picks a tool.
  init(_ tool: Tool) {
    (title, shortcuts, icon, interrupts) = (
      tool.title, tool.key.map { [Shortcut($0)] } ?? [], tool.icon, true
    )
    isEnabled = { _ in true }
    isSelected = { $0.board.tool == tool }
    run = { $0.board.tool = tool }
  }

  static func matching(_ shortcut: Shortcut) -> Command? {
    sections.lazy.flatMap(\.commands).first { $0.shortcuts.contains(shortcut) }
  }

  var tooltip: String { title + (shortcuts.first.map { " (\($0))" } ?? "") }
}

extension Editor {
  var hasInk: Bool { !board.drawing.isEmpty }
  var hasSelection: Bool { !board.selection.isEmpty }

  /// With the pen down, undo takes back what it is doing and nothing else. Returns whether it did.
  func undoGesture() -> Bool {
    guard case .pane = contact?.target else { return false }
    endContact(keepingWork: false)
    return true
  }

  func perform(_ command: Command) {
    if command.title == Command.undo.title, undoGesture() { return }
    endContact(keepingWork: true)
    if command.interrupts { board.interrupt() }
    guard command.isEnabled(self) else { return }
    while let popup = popups.last, !popup.isModal { close(popup) }
    board.startStep()
    command.run(self)
    invalidateScene()
  }
}
