import Document

/// The owners that features and the desktop share. Each user is handed the ones that it needs.
package final class Workspace {
  package let preferences: PreferenceStore
  package let board: Board
  package let comparison: Comparison
  package let notices = Notices()
  package let popups = Popups()
  package let jobs: Jobs
  let drawer = Drawer()
  let focus = Focus()

  /// `wake` is called on any thread when a job has ended, and must bring about a turn.
  package init(preferences stored: Preferences, wake: @escaping @Sendable () -> Void) {
    preferences = PreferenceStore(stored)
    board = Board(pens: preferences[\.pens])
    board.load(Drawing(paper: stored.paper))
    comparison = Comparison(board: board, view: preferences[\.view], mirror: preferences[\.mirror])
    jobs = Jobs(notices: notices, wake: wake)
  }
}
