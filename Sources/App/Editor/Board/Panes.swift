import Document
import Ink

/// The panes that show one board, and the one that is selected.
final class Panes: RandomAccessCollection {
  private(set) var selectedIndex: Int = 0
  /// Items left out of every pane for now.
  private(set) var hidden = Selection()
  /// What the lab lays over the ink.
  var overlays: Overlays?
  /// What lies under it, on a document.
  var pages = PagePictures()
  /// Whether translucent ink multiplies with the pages, as it does in a signed PDF.
  var overprints = false
  var isPaperDark = false
  /// The corners of each picture, in a pane's pixels.
  var pictureOutlines: [[Point]] = []

  private var views: [ScribbleView] = [ScribbleView()]
  private var spentCurves: [PaneCurves] = []

  var startIndex: Int { 0 }
  var endIndex: Int { views.count }
  var current: ScribbleView { views[selectedIndex] }

  subscript(index: Int) -> ScribbleView { views[index] }

  func select(_ index: Int) { selectedIndex = index.clamped(to: 0...count - 1) }

  /// Sets one pane for each recipe, keeping those that are there.
  func show(_ recipes: [PaneRecipe?]) {
    for (index, view) in views.enumerated() where index >= recipes.count || recipes[index] == nil {
      if view.recipe != nil { spentCurves.append(view.curves) }
    }
    views = recipes.enumerated().map { index, recipe in
      let view = index < count ? views[index] : ScribbleView()
      view.follow(recipe)
      return view
    }
    select(selectedIndex)
  }

  /// Hands over the curves that no pane needs any more, which may take long to free.
  func takeSpentCurves() -> [PaneCurves] { exchange(&spentCurves, with: []) }

  func place(at frames: [Rect]) {
    for (view, frame) in zip(views, frames) { view.frame = frame }
  }

  /// Leaves these items, and only these, out of the panes.
  func hide(_ items: [Item]) {
    let changed = hidden.items.areas + items.areas
    hidden = Selection(items)
    for view in views { view.invalidate(changed) }
  }

  /// Shows a stroke that the panes have just scribbled.
  func revealScribbled(_ item: Item) {
    if hidden.contains(item) { hidden = hidden.toggling(item) }
    for view in views { view.adoptFinishedStroke(as: item) }
  }
}
