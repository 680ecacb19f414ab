import Document

package enum ThemeChoice: String, CaseIterable, Sendable {
  case desktop, light, dark
}

/// The paper's ruling and shade, and the colours of the controls.
final class LookFeature: Feature {
  enum Name: String, CommandName {
    case paper, darkPaper, theme
  }

  private let board: Board
  /// For the next new drawing.
  private let paper: Remembered<Paper>
  private let isDark: Remembered<Bool>
  private let theme: Remembered<ThemeChoice>

  init(
    board: Board, paper: Remembered<Paper>, isDark: Remembered<Bool>, theme: Remembered<ThemeChoice>
  ) {
    self.board = board
    self.paper = paper
    self.isDark = isDark
    self.theme = theme
  }

  var commands: [MenuSection: [Command]] {
    let dark = Command(
      Name.darkPaper, tr("Dark paper"), Shortcut("d", .shift), isEnabled: !board.isDocument,
      isOn: isDark.value
    ) { self.isDark.value.toggle() }
    return [.look: Paper.allCases.map(choosing) + [dark] + ThemeChoice.allCases.map(choosing)]
  }

  /// A document is shown as it is.
  func layOut(in layout: Layout) { board.panes.isPaperDark = isDark.value && !board.isDocument }

  private func choosing(_ ruling: Paper) -> Command {
    let title =
      switch ruling {
      case .plain: tr("Plain paper")
      case .ruled: tr("Ruled paper")
      case .grid: tr("Grid paper")
      case .dots: tr("Dotted paper")
      }
    let old = board.drawing.paper
    return Command(
      Name.paper, item: ruling.rawValue, title, isEnabled: !board.isDocument, isOn: old == ruling
    ) { [self] in
      paper.value = ruling
      if old != ruling { board.perform(Edit(paper: (old, ruling))) }
    }
  }

  private func choosing(_ choice: ThemeChoice) -> Command {
    let title =
      switch choice {
      case .desktop: tr("Follow the desktop")
      case .light: tr("Light controls")
      case .dark: tr("Dark controls")
      }
    return Command(Name.theme, item: choice.rawValue, title, isOn: theme.value == choice) {
      self.theme.value = choice
    }
  }
}
