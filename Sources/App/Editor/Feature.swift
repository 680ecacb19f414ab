import Ink

/// Something that changes as time passes. Times are in ms from any fixed moment.
package protocol Timed: AnyObject {
  /// When `advance(to:)` next has something to do. Nil lets the program sleep.
  var nextWake: Double? { get }
  func advance(to time: Double)
}

/// One part of a room, which owns its state. Every requirement has a default that does nothing.
///
/// Commands, keys, jobs and time change that state. `update` then brings whatever follows from it
/// up to date, and `commands`, `toolbarItems` and `widgets` only read.
package protocol Feature: Timed {
  var commands: [MenuSection: [Command]] { get }
  /// Buttons for the toolbar that are not commands, such as swatches.
  var toolbarItems: [Toolbar.Item] { get }
  /// Takes a key ahead of text, the focus and commands, unless a popup is open.
  func intercept(_ shortcut: Shortcut, focused: Widget?) -> Bool
  /// Takes a key that is no command's, and returns whether it used it.
  func handle(_ shortcut: Shortcut) -> Bool
  /// `position` is in the current pane's pixels.
  func rightClicked(at position: Point)
  /// Called when a drawing is loaded, and when the room is made.
  func drawingWasReplaced()
  func roomWasLeft()
  /// Lets more ink put off `nextWake`, and changes nothing that shows, so no scene is built.
  func followInk(at time: Double)
  /// Runs at the end of a turn, with the paper in place. Jobs that have become due start here.
  func update(in layout: Layout)
  /// What it shows on the stage, in front of the features before it.
  func widgets(in context: SceneContext) -> [Widget]
}

extension Feature {
  package var commands: [MenuSection: [Command]] { [:] }
  package var toolbarItems: [Toolbar.Item] { [] }
  package var nextWake: Double? { nil }
  package func advance(to time: Double) {}
  package func intercept(_ shortcut: Shortcut, focused: Widget?) -> Bool { false }
  package func handle(_ shortcut: Shortcut) -> Bool { false }
  package func drawingWasReplaced() {}
  package func followInk(at time: Double) {}
  package func rightClicked(at position: Point) {}
  package func roomWasLeft() {}
  package func update(in layout: Layout) {}
  package func widgets(in context: SceneContext) -> [Widget] { [] }
}
