import Document
import Ink

/// The curves made for one pane alone, which are never saved.
///
/// After a change of recipe the old curves show until the new ones come, so nothing flickers.
struct PaneCurves: Sendable {
  /// Nil shows each stroke as it was drawn.
  var recipe: PaneRecipe? {
    didSet {
      current = []
      changeCount += 1
    }
  }
  /// Grows whenever a stroke may have come to look different.
  private(set) var changeCount: Int = 0

  private var made: [Item.ID: Item.Content] = [:]
  /// Those that follow the present recipe.
  private var current: Set<Item.ID> = []
  private var overshoot: Double = 16

  /// How far a curve may lie outside its stroke's own box, on the sheet.
  var margin: Double { recipe == nil ? 0 : overshoot }

  /// `item` with this pane's curve, if that has been made.
  func shown(_ item: Item) -> Item {
    guard recipe?.changes(item) == true, let content = made[item.id] else { return item }
    var shown = item
    shown.content = content
    return shown
  }

  func lacks(_ item: Item) -> Bool { recipe?.changes(item) == true && !current.contains(item.id) }

  /// A sketch shows until the true curve comes, which the pane still lacks.
  mutating func remember(_ content: Item.Content, for item: Item, isSketch: Bool = false) {
    made[item.id] = content
    if !isSketch { current.insert(item.id) }
    changeCount += 1
    let box = Item(content, transform: item.transform).bounds
    while !item.bounds.expanded(by: overshoot).contains(box), overshoot.isFinite { overshoot *= 2 }
  }

  mutating func forget(_ items: [Item]) {
    guard !made.isEmpty else { return }
    for item in items {
      made[item.id] = nil
      current.remove(item.id)
    }
  }
}
