import Document
import Ink
import POSIXKit

/// Puts the selection, or else everything, through the selected pane's smoother or the pen's.
struct Resmoother {
  let board: Board
  let jobs: Jobs
  let notices: Notices

  func start() {
    let items = board.selection.isEmpty ? board.drawing.items : board.selectedItems
    let pane = board.currentPane.recipe?.smoothing
    let smoother = pane.map(PenSmoother.chosen) ?? board.pens.value.pen.smoother
    jobs.start(tr("Re-smoothing…")) { progress in
      try parallelMap(items, progress: progress) { item in
        item.mapStrokes { $0.resmoothed(with: smoother.smoothing(isStylus: $0.isFromStylus)) }
      }
    } then: { resmoothed in
      board.afterDrag { apply(resmoothed, to: items, by: smoother) }
    }
  }

  /// Items that have changed meanwhile stay as they are.
  private func apply(_ resmoothed: [Item], to items: [Item], by smoother: PenSmoother) {
    board.interrupt()
    let current = zip(items, resmoothed).filter { old, _ in board.drawing[old.id] == old }
    board.perform(Edit(removed: current.map(\.0), added: current.map(\.1)))
    if case .chosen(let smoothing) = smoother {
      notices.post(Notice(tr("Re-smoothed with \(tr(kept: smoothing.title)).")))
    } else {
      notices.post(Notice(tr("Re-smoothed to suit each device.")))
    }
  }
}
