import Document
import Ink

/// Strokes to put through another smoother, away from the event loop.
package struct Resmoothing: Sendable {
  let items: [Item]
  let smoothing: Smoothing

  package func run() -> [Item] { items.map { $0.mapStrokes { $0.resmoothed(with: smoothing) } } }
}

extension Editor {
  /// Takes the result of `request.run()`, for those items that have not changed meanwhile.
  package func apply(_ resmoothed: [Item], for request: Resmoothing) {
    finishWork()
    let current = zip(request.items, resmoothed).filter { old, _ in board.drawing[old.id] == old }
    board.perform(Edit(removed: current.map(\.0), added: current.map(\.1)))
    post(Notice("Re-smoothed with \(request.smoothing.title)."))
  }
}
