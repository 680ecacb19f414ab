import Ink

/// A board, and the features that work on it. It has no tool, key or command but theirs.
package final class Room {
  /// What a room offers.
  package struct Plan {
    /// Their order is that of their widgets from the back, and of their commands in the menu.
    let features: [any Feature]
    /// The commands in the toolbar, beside the buttons that the features put there themselves.
    package let toolbar: [Toolbar.Entry]

    package init(features: [any Feature], toolbar: [Toolbar.Entry]) {
      self.features = features
      self.toolbar = toolbar
    }
  }

  package let board: Board
  package let drawer: Drawer

  private let furnished: Plan
  private let vacant: Plan?
  private let arrangement: (any PaneArrangement)?

  /// Without an `arrangement`, one pane fills the stage. With a `vacant` plan, the room offers that
  /// and no paper for as long as it has no document.
  package init(
    board: Board, drawer: Drawer, _ plan: Plan, arrangement: (any PaneArrangement)? = nil,
    vacant: Plan? = nil
  ) {
    self.board = board
    self.drawer = drawer
    furnished = plan
    self.arrangement = arrangement
    self.vacant = vacant
    board.onLoad = { [features = plan.features] in
      for feature in features { feature.drawingWasReplaced() }
    }
    board.onLoad()
  }

  package var plan: Plan { isVacant ? vacant ?? furnished : furnished }
  var features: [any Feature] { plan.features }

  private var isVacant: Bool { vacant != nil && !board.isDocument }

  func placePaper(in layout: Layout) {
    let papers = arrangement?.papers(in: layout) ?? [layout.stage]
    board.place(panesAt: papers.map(layout.pixels), displayScale: layout.paperScale)
  }

  func paperWidgets(in context: SceneContext) -> [Widget] {
    guard !isVacant else { return [] }
    return arrangement?.paneWidgets(in: context) ?? [
      .pane(0, of: board, tr("Paper"), in: context.layout)
    ]
  }
}

/// Shares the stage out among a board's panes.
package protocol PaneArrangement {
  /// A frame for each pane.
  func papers(in layout: Layout) -> [Rect]
  /// The panes, with whatever surrounds them.
  func paneWidgets(in context: SceneContext) -> [Widget]
}
