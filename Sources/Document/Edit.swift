/// A change to a drawing. An item that is in both lists, by id, is replaced.
package struct Edit: Sendable {
  package var removed: [Item]
  package var added: [Item]
  package var paper: (old: Paper, new: Paper)?

  package init(removed: [Item] = [], added: [Item] = [], paper: (old: Paper, new: Paper)? = nil) {
    (self.removed, self.added, self.paper) = (removed, added, paper)
  }

  package var isEmpty: Bool { removed.isEmpty && added.isEmpty && paper == nil }

  package var inverse: Edit {
    Edit(removed: added, added: removed, paper: paper.map { ($0.new, $0.old) })
  }
}

extension Edit {
  /// One edit with the effect of several, leaving out items that came and went.
  init(combining edits: [Edit]) {
    guard edits.count > 1 else {
      self = edits[0]
      return
    }
    self.init()
    var surviving: [Item.ID: Item] = [:]
    for edit in edits {
      removed += edit.removed.filter { surviving.removeValue(forKey: $0.id) == nil }
      for item in edit.added { surviving[item.id] = item }
      if let change = edit.paper { paper = (paper?.old ?? change.old, change.new) }
    }
    added = surviving.values.sorted { $0.isBelow($1) }
  }
}
