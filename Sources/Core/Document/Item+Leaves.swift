import Ink

extension Item {
  /// The item itself, or all that is in a group, on the sheet. Shapes and cut strokes stay whole.
  package var leaves: [Item] {
    guard case .group(let members) = content else { return [self] }
    return members.flatMap { $0.applying(transform).leaves }
  }

  /// The item with each of its `leaves` changed. `change` sees them on the sheet.
  package func mapLeaves(_ change: (Item) -> Item) -> Item {
    guard case .group(let members) = content else { return change(self) }
    var group = with(.group(members.map { $0.applying(transform).mapLeaves(change) }))
    group.transform = .identity
    return group
  }

  /// Other content in the same place, with the same id.
  package func with(_ content: Content) -> Item {
    var changed = self
    changed.content = content
    return changed
  }
}
