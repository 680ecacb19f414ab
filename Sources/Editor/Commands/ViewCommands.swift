import Document
import Ink

extension Command {
  static let views: [Command] = [.mirror, .hermite, .simple, .draw]
  static let view: [Command] =
    views + [.zoomIn, .zoomOut, .actualSize, .fit, .previousPage, .nextPage]
  static let look: [Command] = Paper.allCases.map(choosing) + ThemeChoice.allCases.map(choosing)

  static let mirror = Command(
    "Mirror", Shortcut("1"), icon: "R3.5 5 17 14 2 M12 5 L12 19", when: { !$0.isSigning },
    on: { $0.smoothings.count > 1 }, run: { $0.show($0.preferences.mirror) })

  static let hermite: Command = showing(
    "Hermite", [.hermite], key: "2", icon: "M3.5 16 C7 1 11 7 12 12 C13 17 17 23 20.5 8")
  static let simple: Command = showing(
    "Simple", [.simple], key: "3", icon: "M3.5 16 L8.5 7 L15.5 17 L20.5 8")
  static let draw: Command = showing(
    "Draw", [], key: "4", icon: "R3.5 5 17 14 2 M7 14 C10 7 11 10 11.5 12.5 C12 15 14 15 17 10.5")

  static let zoomIn = Command(
    "Zoom in", .control("+"), .control("="), icon: .plus, interrupts: false,
    run: { $0.board.zoom(by: 1.25) })
  static let zoomOut = Command(
    "Zoom out", .control("-"), icon: .minus, interrupts: false, run: { $0.board.zoom(by: 0.8) })
  static let actualSize = Command(
    "Actual size", .control("0"), interrupts: false,
    run: { $0.board.zoom(by: 1 / $0.board.viewport.zoom) })

  static let fit = Command(
    "Fit to view", Shortcut("f"),
    icon: "M5 9.5 L5 5 L9.5 5 M14.5 5 L19 5 L19 9.5 M19 14.5 L19 19 L14.5 19 M9.5 19 L5 19 L5 14.5",
    interrupts: false, when: { $0.hasInk || $0.isSigning }, run: { $0.board.fit() })

  static let previousPage: Command = turning(
    "Previous page", key: .pageUp, icon: "M7 14.5 L12 9.5 L17 14.5", by: -1)
  static let nextPage: Command = turning(
    "Next page", key: .pageDown, icon: "M7 9.5 L12 14.5 L17 9.5", by: 1)

  private static func showing(
    _ title: String, _ smoothings: [Smoothing], key: Shortcut.Key, icon: Icon
  ) -> Command {
    Command(
      title, Shortcut(key), icon: icon, when: { !$0.isSigning },
      on: { $0.smoothings == smoothings }, run: { $0.show(smoothings) })
  }

  private static func turning(_ title: String, key: Shortcut.Key, icon: Icon, by step: Int)
    -> Command
  {
    Command(
      title, Shortcut(key), icon: icon, when: { $0.isSigning },
      run: { $0.board.turn(toPage: ($0.board.currentPage ?? 0) + step) })
  }

  private static func choosing(_ paper: Paper) -> Command {
    let titles: [Paper: String] = [
      .plain: "Plain paper", .ruled: "Ruled paper", .grid: "Grid paper", .dots: "Dotted paper",
    ]
    return Command(
      titles[paper] ?? paper.rawValue, when: { !$0.isSigning },
      on: { $0.board.drawing.paper == paper },
      run: { editor in
        editor.preferences.paper = paper
        let old = editor.board.drawing.paper
        if old != paper { editor.board.perform(Edit(paper: (old, paper))) }
      })
  }

  private static func choosing(_ theme: ThemeChoice) -> Command {
    let titles: [ThemeChoice: String] = [
      .desktop: "Follow the desktop", .light: "Light controls", .dark: "Dark controls",
    ]
    return Command(
      titles[theme] ?? theme.rawValue, on: { $0.preferences.theme == theme },
      run: { $0.preferences.theme = theme })
  }
}
