import Document
import Editor

/// The paper's ruling and shade.
final class PaperFeature: Feature {
  enum Name: String, CommandName { case paper, darkPaper }

  private let board: Board
  /// For the next new drawing.
  private let paper: Preference<Paper>
  private let isDark: Preference<Bool>

  init(board: Board, paper: Preference<Paper>, isDark: Preference<Bool>) {
    self.board = board
    self.paper = paper
    self.isDark = isDark
  }

  var commands: [MenuSection: [Command]] {
    let dark = Command(
      Name.darkPaper, tr("Dark paper"), Shortcut("d", .alt), isEnabled: !board.isDocument,
      isOn: isDark.value
    ) { self.isDark.value.toggle() }
    return [.look: Paper.allCases.map(choosing) + [dark]]
  }

  /// A document is shown as it is.
  func update(in layout: Layout) { board.panes.isPaperDark = isDark.value && !board.isDocument }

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
}
