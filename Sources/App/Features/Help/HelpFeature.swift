import Editor

/// The ways to find every command, and the way out.
final class HelpFeature: Feature {
  enum Name: String, CommandName {
    case menu, shortcuts, quit
  }

  private let popups: Popups
  private let quit: () -> Void

  init(popups: Popups, quit: @escaping () -> Void) {
    self.popups = popups
    self.quit = quit
  }

  var commands: [MenuSection: [Command]] {
    [
      .file: [
        Command(
          Name.menu, tr("Menu"), Shortcut(.function(10)),
          icon: "M5 7 L19 7 M5 12 L19 12 M5 17 L19 17", ends: .drag
        ) { [popups] in popups.present(Menu()) },
        Command(
          Name.shortcuts, tr("Shortcuts"), Shortcut(.function(1)), Shortcut("?"), .control("?"),
          ends: .drag
        ) { [popups] in popups.present(ShortcutSheet()) },
        Command(
          Name.quit, tr("Quit"), .control("q"), .control("w"),
          icon: "M6.5 6.5 L17.5 17.5 M17.5 6.5 L6.5 17.5", run: quit),
      ]
    ]
  }
}
