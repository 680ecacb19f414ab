import Document
import Ink

extension Board {
  var selectedItems: [Item] { drawing.items(withIDs: selection) }

  /// What commands act on: the selection, or else everything.
  var chosenItems: [Item] { selection.isEmpty ? drawing.items : selectedItems }

  /// The box with the handles, in a pane's pixels.
  var selectionFrame: Rect? {
    guard !selection.isEmpty else { return nil }
    let transform = (floating?.transform ?? .identity).then(viewport.transform)
    return transform.apply(selectionBounds).expanded(by: 6 * viewport.displayScale).integral
  }

  /// Selects items, taking up a tool that can move them.
  func select(_ items: [Item]) {
    if !tool.keepsSelection { tool = .lasso }
    selection = Set(items.map(\.id))
  }

  func replace(_ items: [Item], joiningStep: Bool = false, with change: (Item) -> Item) {
    perform(Edit(removed: items, added: items.map(change)), joiningStep: joiningStep)
  }

  func deleteSelection() { perform(Edit(removed: selectedItems)) }

  func duplicateSelection() {
    let step = Transform(offset: Point(x: 1, y: 1) * sheetLength(16))
    select(add(selectedItems.map { $0.applying(step) }))
  }

  /// Adds items under the pointer, or else in the middle of the view.
  func paste(_ items: [Item]) {
    let center = hoverPosition.map(sheetPoint) ?? visibleArea.center
    let move = Transform(offset: center - items.bounds.center)
    select(add(items.map { $0.applying(move) }))
  }

  /// An arrow key moves the selection, or the view if there is none.
  func nudge(_ direction: Point, isLarge: Bool) {
    let step = direction * (isLarge ? 10 : 1)
    guard !selection.isEmpty else { return pan(by: step * (-40 * viewport.displayScale)) }
    replace(selectedItems, joiningStep: true) {
      $0.applying(Transform(offset: step * sheetLength(1)))
    }
  }

  /// Copies the selection to every other page, keeping its distance from the nearest corner.
  func repeatSelectionOnAllPages() {
    guard let backdrop = drawing.backdrop else { return }
    let (items, center) = (selectedItems, selectionBounds.center)
    let home = backdrop.pages[backdrop.page(nearest: center)]
    func corner(of page: Rect) -> Point {
      Point(
        x: center.x < home.center.x ? page.minX : page.maxX,
        y: center.y < home.center.y ? page.minY : page.maxY)
    }
    add(
      backdrop.pages.filter { $0 != home }.flatMap { page in
        items.map { $0.applying(Transform(offset: corner(of: page) - corner(of: home))) }
      })
  }
}
