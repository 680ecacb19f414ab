/// A room's commands, each ready to run from wherever it is asked for.
package struct CommandSet {
  private var sections: [MenuSection: [Command]] = [:]
  /// In the order of the features.
  package private(set) var all: [Command] = []

  init(of room: Room?, popups: Popups) {
    guard let room else { return }
    for feature in room.features {
      for (section, declared) in feature.commands.sorted(by: { $0.key.rawValue < $1.key.rawValue })
      {
        let prepared = declared.map { Self.prepared($0, board: room.board, popups: popups) }
        sections[section, default: []] += prepared
        all += prepared
      }
    }
  }

  package subscript(section: MenuSection) -> [Command] { sections[section] ?? [] }

  /// Nil if no feature of the room declares it.
  package subscript(id: Command.ID) -> Command? { all.first { $0.id == id } }

  package subscript(name: some CommandName, item item: some CustomStringConvertible = "")
    -> Command?
  {
    self[Command.ID(name, item: item)]
  }

  /// Those of these commands that the room has, and that are enabled.
  package func applying(_ names: [any CommandName]) -> [Command] {
    names.compactMap { self[Command.ID($0)] }.filter(\.isEnabled)
  }

  package func matching(_ shortcut: Shortcut) -> Command? {
    all.first { $0.shortcuts.contains(shortcut) }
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
