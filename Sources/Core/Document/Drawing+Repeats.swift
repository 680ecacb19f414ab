import Ink

extension Drawing {
  /// A larger selection is no set of initials, and would take long to follow.
  private static let mostRepeated: Int = 16

  /// `edit`, which changes items in place, with the same change to their repeats on other pages.
  ///
  /// A repeat is known by sharing an item's content and lying where repeating would put it, so the
  /// link needs no storing. It ends when an item moves to another page.
  package func followingRepeats(_ edit: Edit) -> Edit {
    guard let backdrop, edit.removed.count <= Self.mostRepeated, edit.isInPlace,
      backdrop.page(nearest: edit.removed.bounds.center)
        == backdrop.page(nearest: edit.added.bounds.center),
      let before = try? backdrop.copiesForOtherPages(of: edit.removed),
      let after = try? backdrop.copiesForOtherPages(of: edit.added)
    else { return edit }
    var whole = edit
    for (old, var new) in zip(before, after) {
      guard let twin = items(in: old.bounds).first(where: old.isRepeated(by:)) else { continue }
      new.id = twin.id
      new.level = twin.level
      whole.removed.append(twin)
      whole.added.append(new)
    }
    return whole
  }
}

extension Item {
  fileprivate func isRepeated(by other: Item) -> Bool {
    let slack = 1e-3
    return other.id != id && other.shared === shared
      && other.bounds.origin.distance(to: bounds.origin) < slack
      && other.bounds.farCorner.distance(to: bounds.farCorner) < slack
  }
}
