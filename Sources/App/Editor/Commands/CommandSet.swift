/// Every feature's commands, each ready to run from wherever it is asked for.
struct CommandSet {
  private var sections: [MenuSection: [Command]] = [:]
  /// In the order of the features.
  private(set) var all: [Command] = []

  init(of features: [any Feature], board: Board, popups: Popups) {
    for feature in features {
      for (section, declared) in feature.commands.sorted(by: { $0.key.rawValue < $1.key.rawValue })
      {
        let prepared = declared.map { Self.prepared($0, board: board, popups: popups) }
        sections[section, default: []] += prepared
        all += prepared
      }
    }
  }

  subscript(section: MenuSection) -> [Command] { sections[section] ?? [] }

  subscript(name: some CommandName, item item: some CustomStringConvertible = "") -> Command {
    let id = Command.ID(name, item: item)
    guard let command = all.first(where: { $0.id == id }) else {
      preconditionFailure("no feature declares the command \(id.name)")
    }
    return command
  }

  func matching(_ shortcut: Shortcut) -> Command? { all.first { $0.shortcuts.contains(shortcut) } }

  var toolbarItems: [Toolbar.Item] {
    all.compactMap { command in command.toolbar.map { Toolbar.Item(Button(command), at: $0) } }
  }

  /// A command that is not enabled does nothing at all, so it cannot cut a stroke short.
  private static func prepared(_ command: Command, board: Board, popups: Popups) -> Command {
    var prepared = command
    prepared.run = {
      guard command.isEnabled else { return }
      if command.ends != .nothing {
        if command.ends == .activity { board.interrupt() } else { board.release(keepingWork: true) }
        board.startStep()
      }
      popups.closePanels()
      command.run()
    }
    return prepared
  }
}
