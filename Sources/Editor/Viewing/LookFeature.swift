import Document

package enum ThemeChoice: String, CaseIterable, Sendable {
  case desktop, light, dark
}

/// The paper's ruling, and the colours of the controls.
final class LookFeature: Feature {
  enum Name: String, CommandName {
    case paper, theme
  }

  private let board: Board
  /// For the next new drawing.
  private let paper: Remembered<Paper>
  private let theme: Remembered<ThemeChoice>

  init(board: Board, paper: Remembered<Paper>, theme: Remembered<ThemeChoice>) {
    self.board = board
    self.paper = paper
    self.theme = theme
  }

  var commands: [MenuSection: [Command]] {
    [.look: Paper.allCases.map(choosing) + ThemeChoice.allCases.map(choosing)]
  }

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
