import Document
import Formats
import Ink
import POSIXKit

/// Items as one pane shows them, to copy or export. Their curves are made on any thread.
package struct Snapshot: Sendable {
  private let items: [Item]
  private let recipe: PaneRecipe?

  init(of board: Board, selectionOnly: Bool) {
    items = selectionOnly ? board.selectedItems : board.drawing.items
    recipe = board.currentPane.recipe
  }

  package init(_ items: [Item]) {
    self.items = items
    recipe = nil
  }

  package var bounds: Rect { items.bounds }

  /// The feed is only for show, so a format that holds strokes gets every sample.
  package func drawing(for format: FileFormat, progress: Progress = Progress()) throws -> Drawing {
    guard var recipe else { return Drawing(items: items) }
    if format.read != nil { recipe.feed = Feed() }
    return Drawing(items: try recipe.applied(to: items, progress: progress))
  }
}
