import Ink

/// Items on an endless sheet, or on the pages of a document.
package struct Drawing: Sendable {
  package private(set) var paper: Paper
  package let backdrop: Backdrop?
  private var itemsByID: [Item.ID: Item] = [:]
  private var index = SpatialIndex()
  /// The highest id that has been given out.
  package private(set) var lastID: Item.ID = 0

  /// Stacks `items` from the bottom up, with new ids.
  package init(items: [Item] = [], paper: Paper = .plain, backdrop: Backdrop? = nil) {
    (self.paper, self.backdrop) = (paper, backdrop)
    itemsByID.reserveCapacity(items.count)
    apply(Edit(added: items.map { identified($0) }))
  }

  package var count: Int { itemsByID.count }
  package var isEmpty: Bool { itemsByID.isEmpty }
  package var bounds: Rect { itemsByID.values.bounds }

  /// Every item, bottom first.
  ///
  /// - Complexity: O(*n* log *n*).
  package var items: [Item] { items(withIDs: itemsByID.keys) }

  package subscript(id: Item.ID) -> Item? { itemsByID[id] }

  /// The items whose boxes meet `area`, bottom first. The cost follows their number.
  package func items(in area: Rect) -> [Item] {
    var found = index.items(in: area)
    found.sort { $0.isBelow($1) }
    return found
  }

  /// Those of `ids` that exist, bottom first.
  package func items(withIDs ids: some Sequence<Item.ID>) -> [Item] {
    // Levels mostly follow ids, and sorting numbers first leaves little to do for the items.
    var found = ids.sorted().compactMap { itemsByID[$0] }
    found.sort { $0.isBelow($1) }
    return found
  }

  /// `item` with an id of its own, ready to add: on top of everything, or else at `level`.
  package mutating func identified(_ item: Item, level: Int? = nil) -> Item {
    lastID += 1
    var item = item
    (item.id, item.level) = (lastID, level ?? lastID)
    return item
  }

  /// Removals go by id alone, and one that finds nothing is ignored.
  package mutating func apply(_ edit: Edit) {
    index.remove((edit.removed + edit.added).compactMap { itemsByID.removeValue(forKey: $0.id) })
    for item in edit.added {
      if let twin = itemsByID.updateValue(item, forKey: item.id) { index.remove([twin]) }
      index.insert(item)
      lastID = max(lastID, item.id, item.level)
    }
    if let change = edit.paper { paper = change.new }
  }
}
