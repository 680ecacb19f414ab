import Comparing
import Controls
import Editor
import Lab

/// The command that opens the eye test.
final class EyeTestFeature: Feature {
  enum Name: String, CommandName { case eyeTest }

  /// It outlasts its card, so that closing a result does not lose the picks.
  private lazy var test = EyeTest(
    externals: comparison.externals, pens: board.pens, jobs: window.jobs, notices: window.notices)

  private let comparison: Comparison
  private let board: Board
  private let window: WindowState
  private let files: any FileActions

  init(_ comparison: Comparison, board: Board, window: WindowState, files: any FileActions) {
    self.comparison = comparison
    self.board = board
    self.window = window
    self.files = files
  }

  var commands: [MenuSection: [Command]] {
    var command = Command(Name.eyeTest, tr("Eye test"), Shortcut("b"), icon: .eye, run: open)
    command.hint = tr("Choose your ink blind")
    return [.compare: [command]]
  }

  private func open() {
    let pad = WordPad(nib: board.pens.value.pen.nib, sheet: board.drawing.items.newestStrokes)
    window.popups.present(EyeTestCard(test, pad: pad, files: files))
  }
}

extension Icon {
  fileprivate static let eye: Icon = "M2.5 12 C7 4 17 4 21.5 12 C17 20 7 20 2.5 12 Z O12 12 2.8"
}
