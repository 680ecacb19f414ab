import Document
import Editor

/// A change that a drag makes again at each move, to the items as they were at the press.
///
/// It happens in the drawing itself, as one step of undo, so that arrows follow and every item keeps
/// its depth while it moves.
struct LiveEdit {
  let items: [Item]
  /// The drawing at the press.
  let before: Drawing
  private var shown: [Item]?

  init(of items: [Item], on board: ActivityContext) {
    self.items = items
    before = board.drawing
  }

  mutating func show(on board: ActivityContext, _ change: (Item) -> Item) {
    let edit = before.withArrowsFollowing(Edit(removed: items, added: items.map(change)))
    guard edit.added != shown ?? edit.removed else { return }
    // An arrow that moved last time and not now goes back to its place.
    let ids = Set(edit.added.map(\.id))
    let returning = before.items(withIDs: (shown ?? []).map(\.id).filter { !ids.contains($0) })
    let added = edit.added + returning
    board.perform(
      Edit(removed: added.compactMap { board.drawing[$0.id] }, added: added), joiningStep: true)
    shown = edit.added
  }
}
