import Document
import Editor

/// One room's board, with what the whole window shares. Each feature is handed the parts it needs.
package final class Workspace {
  package let preferences: PreferenceStore
  package let window: WindowState
  package let board: Board
  /// It changes when its document is taken to another room.
  package var kind: RoomKind {
    didSet {
      board.pens = kind.pens(in: preferences)
      board.tools = kind.tools
      board.marksPictures = kind == .draw
      board.take(board.tools.first)
      board.select([])
    }
  }
  /// Only Compare has one.
  package let comparison: Comparison?

  package init(_ kind: RoomKind, in window: WindowState, preferences: PreferenceStore) {
    self.kind = kind
    self.window = window
    self.preferences = preferences
    board = Board(pens: kind.pens(in: preferences), tools: kind.tools)
    board.marksPictures = kind == .draw
    board.load(Drawing(paper: preferences.current.paper))
    comparison =
      kind == .compare
      ? Comparison(board: board, view: preferences[\.view], mirror: preferences[\.mirror]) : nil
  }

  package var notices: Notices { window.notices }
  package var popups: Popups { window.popups }
  package var jobs: Jobs { window.jobs }
}
