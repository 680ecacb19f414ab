import Document
import Editor
import Ink

/// The menu that a right click opens, for whatever lies under the pointer.
final class ContextMenuFeature: Feature {
  enum Name: String, CommandName { case contextMenu }

  private let board: Board
  private let popups: Popups

  init(board: Board, popups: Popups) {
    self.board = board
    self.popups = popups
  }

  var commands: [MenuSection: [Command]] {
    let open = Command(Name.contextMenu, tr("Context menu"), Shortcut(.function(10), .shift)) {
      [self] in
      showMenu(at: (board.selection.frame(in: board.viewport) ?? board.currentPane.bounds).center)
    }
    return [.edit: [open]]
  }

  func rightClicked(at position: Point) {
    board.dropImpliedSelection()
    if board.selection.frame(in: board.viewport)?.contains(position) != true {
      let point = board.viewport.sheetPoint(at: position)
      let reach = board.context.pickingReach
      let near = board.drawing.items(in: Rect(center: point, radius: reach))
      board.select(near.picked(at: point, reach: reach).map { [$0] } ?? [])
    }
    showMenu(at: position)
  }

  private func showMenu(at position: Point) {
    popups.present(
      ContextMenu(at: position + board.currentPane.frame.origin, selection: board.selection))
  }
}
