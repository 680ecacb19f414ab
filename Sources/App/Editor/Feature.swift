/// Something that changes as time passes. Times are in ms from any fixed moment.
protocol Timed: AnyObject {
  /// When `advance(to:)` next has something to do. Nil lets the program sleep.
  var nextWake: Double? { get }
  func advance(to time: Double)
}

/// One part of the window, which owns its state. Every requirement has a default that does nothing.
///
/// Commands, keys, jobs and time change that state. `layOut` then brings whatever follows from it
/// up to date, and `commands`, `toolbarItems` and `widgets` only read.
protocol Feature: Timed {
  var commands: [MenuSection: [Command]] { get }
  /// Buttons for the toolbar that are not commands.
  var toolbarItems: [Toolbar.Item] { get }
  /// Takes a key ahead of text, the focus and commands, unless a popup is open.
  func intercept(_ shortcut: Shortcut, focused: Widget?) -> Bool
  /// Takes a key that is no command's, and returns whether it used it.
  func handle(_ shortcut: Shortcut) -> Bool
  func drawingWasReplaced()
  /// Lets more ink put off `nextWake`, and changes nothing that shows, so no scene is built.
  func followInk(at time: Double)
  /// It may run at any time, so running it again must change nothing.
  func layOut(in layout: Layout)
  /// What it shows on the stage, in front of the features before it.
  func widgets(in context: SceneContext) -> [Widget]
}

extension Feature {
  var commands: [MenuSection: [Command]] { [:] }
  var toolbarItems: [Toolbar.Item] { [] }
  var nextWake: Double? { nil }
  func advance(to time: Double) {}
  func intercept(_ shortcut: Shortcut, focused: Widget?) -> Bool { false }
  func handle(_ shortcut: Shortcut) -> Bool { false }
  func drawingWasReplaced() {}
  func followInk(at time: Double) {}
  func layOut(in layout: Layout) {}
  func widgets(in context: SceneContext) -> [Widget] { [] }
}
