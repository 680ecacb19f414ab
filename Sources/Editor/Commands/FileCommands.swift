extension Command {
  static let file: [Command] = [
    .new, .open, .save, .saveAs, .export, .showMenu, .showShortcuts, .quit,
  ]

  static let new = Command(
    "New", .control("n"),
    icon:
      """
      M13.5 3.5 L7.5 3.5 Q5.5 3.5 5.5 5.5 L5.5 18.5 Q5.5 20.5 7.5 20.5 L16.5 20.5 Q18.5 20.5 18.5 \
      18.5 L18.5 8.5 Z M12 10.5 L12 16.5 M9 13.5 L15 13.5
      """,
    run: { $0.send(.new) })

  static let open = Command(
    "Open…", .control("o"), icon: .folder, run: { $0.send(.open(path: nil)) })

  static let save = Command(
    "Save", .control("s"),
    icon:
      """
      M6.5 4.5 L16 4.5 L19.5 8 L19.5 17.5 Q19.5 19.5 17.5 19.5 L6.5 19.5 Q4.5 19.5 4.5 17.5 L4.5 \
      6.5 Q4.5 4.5 6.5 4.5 M8.5 4.5 L8.5 8.5 L14 8.5 M8 19.5 L8 13 L16 13 L16 19.5
      """,
    run: { $0.send(.save(choosingName: false)) })

  static let saveAs = Command(
    "Save as…", .controlShift("s"), run: { $0.send(.save(choosingName: true)) })

  static let export = Command(
    "Export…", .control("e"),
    icon:
      """
      M12 14.5 L12 3.5 M8 7.5 L12 3.5 L16 7.5 M4.5 13 L4.5 18 Q4.5 20 6.5 20 L17.5 20 Q19.5 20 \
      19.5 18 L19.5 13
      """,
    when: { $0.hasInk }, run: { $0.present(ExportPanel(for: $0)) })

  static let showMenu = Command(
    "Menu", Shortcut(.function(10)), icon: "M5 7 L19 7 M5 12 L19 12 M5 17 L19 17",
    interrupts: false,
    run: { $0.present(Menu()) })

  static let showShortcuts = Command(
    "Shortcuts", Shortcut(.function(1)), Shortcut("?"), .control("?"), interrupts: false,
    run: { $0.present(ShortcutSheet()) })

  static let quit = Command("Quit", .control("q"), .control("w"), run: { $0.send(.quit) })
}
