import Document
import Formats
import Ink
import POSIXKit
import Signing

/// Items as one pane shows them, to copy or export. Their curves are made on any thread.
package struct Snapshot: Sendable {
  private let items: [Item]
  private let recipe: PaneRecipe?
  /// The opened image that goes with them.
  private let image: SignableDocument?

  /// If the `document` is an image, it comes along, except with a selection.
  init(of board: Board, selectionOnly: Bool, over document: SignableDocument? = nil) {
    image = !selectionOnly && document?.isImage == true ? document : nil
    items = selectionOnly ? board.selectedItems : board.drawing.items
    recipe = board.currentPane.recipe
  }

  package init(_ items: [Item]) {
    self.items = items
    recipe = nil
    image = nil
  }

  package var hasImage: Bool { image != nil }
  package var bounds: Rect { items.bounds.union(image?.backdrop.bounds ?? .null) }

  /// The feed is only for show, so a format that holds strokes gets every sample.
  package func drawing(for format: FileFormat, progress: Progress = Progress()) throws -> Drawing {
    if let image { return try image.markedDrawing(with: items) }
    guard var recipe else { return Drawing(items: items) }
    if format.read != nil { recipe.feed = Feed() }
    return Drawing(items: try recipe.applied(to: items, progress: progress))
  }
}
