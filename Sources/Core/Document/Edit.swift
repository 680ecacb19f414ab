/// A change to a drawing: the items that go, and those that come.
///
/// Items only refer to their content, so an edit's size follows the number of items that it touches.
/// It keeps both states exactly, so undoing leaves no rounding error behind.
package struct Edit: Sendable {
  package var removed: [Item]
  /// No two have the same id. One whose id is in the drawing takes that item's place.
  package var added: [Item]
  package var paper: (old: Paper, new: Paper)?
  package var crop: (old: ImageCrop?, new: ImageCrop?)?
  /// By the full name of the form's field. Nil is the value that the document has for it.
  package var fields: [String: (old: String?, new: String?)]
  /// Set if the whole edit follows from this, which takes a few bytes where its pixels take millions.
  package var retouch: Retouch?

  package init(
    removed: [Item] = [], added: [Item] = [], paper: (old: Paper, new: Paper)? = nil,
    fields: [String: (old: String?, new: String?)] = [:]
  ) {
    self.removed = removed
    self.added = added
    self.paper = paper
    self.fields = fields
  }

  package var isEmpty: Bool {
    removed.isEmpty && added.isEmpty && paper == nil && crop == nil && fields.isEmpty
  }

  /// Whether each item that goes comes back, changed, at the same index.
  package var isInPlace: Bool { removed.hasSameIDs(as: added) }

  package var inverse: Edit {
    var inverse = Edit(
      removed: added, added: removed, paper: paper.map { ($0.new, $0.old) },
      fields: fields.mapValues { ($0.new, $0.old) })
    inverse.crop = crop.map { ($0.new, $0.old) }
    return inverse
  }

  /// One edit with the effect of both, if `next` takes away just what this one added.
  package func merged(with next: Edit) -> Edit? {
    guard added.hasSameIDs(as: next.removed) else { return nil }
    var merged = self
    merged.added = next.added
    merged.retouch = nil
    merged.takeSettings(from: next)
    return merged
  }

  /// Takes on what `next` changes besides items.
  private mutating func takeSettings(from next: Edit) {
    if let change = next.paper { paper = (paper?.old ?? change.old, change.new) }
    if let change = next.crop { crop = ((crop ?? change).old, change.new) }
    fields.merge(next.fields) { first, second in (first.old, second.new) }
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
      takeSettings(from: edit)
    }
    added = Array(surviving.values).bottomFirst
  }
}
