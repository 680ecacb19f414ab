import Document
import Ink
import POSIXKit

/// Makes the curves that the panes lack for the ink in view, away from the event loop.
final class CurveMaker {
  /// All that decides which curves are needed.
  private struct Need: Equatable {
    let view: Rect
    let panes: [Serial]
    let gapCounts: [Int]
  }

  private typealias Made = [(item: Item, content: Item.Content)]

  /// A job hands back a pane's curves after about this many samples, so that they fill in.
  private static let samplesAtOnce: Int = 50_000

  private let board: Board
  private let jobs: Jobs
  private var served: Need?
  private var running: (job: Job, recipes: [PaneRecipe?])?

  init(board: Board, jobs: Jobs) {
    self.board = board
    self.jobs = jobs
  }

  func fillGaps() {
    let panes = Array(board.panes)
    let recipes = panes.map(\.recipe)
    if let running, !running.job.isOver {
      if running.recipes != recipes { running.job.cancel() }
      return
    }
    let need = Need(
      view: board.viewport.visibleArea, panes: panes.map(\.id), gapCounts: panes.map(\.gapCount))
    guard need != served, recipes[0] != nil else { return }
    guard board.hasInk else {
      served = need
      return
    }
    let curves = panes.map(\.curves)
    let job = jobs.start { [drawing = board.drawing] progress in
      let items = drawing.items(in: need.view.expanded(by: curves.map(\.margin).max() ?? 0))
      return curves.map { Self.make(for: $0, among: items, progress: progress) }
    } then: { [self] results in
      if results.allSatisfy(\.isAll) { served = need }
      for (index, pane) in panes.enumerated() where pane.recipe == recipes[index] {
        pane.adopt(results[index].made.filter { board.drawing[$0.item.id] == $0.item })
      }
    }
    running = (job, recipes)
  }

  private static func make(for curves: PaneCurves, among items: [Item], progress: Progress) -> (
    made: Made, isAll: Bool
  ) {
    guard let recipe = curves.recipe else { return ([], true) }
    var made: Made = []
    var room = samplesAtOnce
    for item in items where curves.lacks(item) {
      guard room > 0, !progress.isCancelled else { return (made, false) }
      room -= item.stroke?.sampleCount ?? 0
      made.append((item, recipe.applied(to: item).content))
    }
    return (made, true)
  }
}
