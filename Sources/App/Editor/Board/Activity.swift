import Document
import Ink

/// Something that a board is in the middle of, such as a drag or typing. It does one at a time.
///
/// An activity gets events from when it begins until `end`, which is called exactly once.
package protocol Activity: AnyObject {
  /// The items that the panes leave out meanwhile. They are asked for once, at the beginning.
  var liftedItems: [Item] { get }
  /// Whether it ends when the pointer lifts. The results of jobs wait for that.
  var isDrag: Bool { get }
  /// Whether it holds work that the drawing does not have yet.
  var hasDraft: Bool { get }
  /// Whether every press is its own, so that no tool is in hand.
  var replacesTool: Bool { get }

  /// Returns whether it used the event. A press that it does not use ends it, and goes to the tool.
  func handle(_ event: ActivityEvent, on board: ActivityContext) -> Bool
  /// Without its work, it leaves the drawing as it found it.
  func end(keepingWork: Bool, on board: ActivityContext)
  func overlay(on board: ActivityContext) -> ActivityOverlay
}

extension Activity {
  package var liftedItems: [Item] { [] }
  package var isDrag: Bool { false }
  package var hasDraft: Bool { false }
  package var replacesTool: Bool { false }

  package func handle(_ event: ActivityEvent, on board: ActivityContext) -> Bool { false }
  package func end(keepingWork: Bool, on board: ActivityContext) {}
  package func overlay(on board: ActivityContext) -> ActivityOverlay { ActivityOverlay() }
}

/// Places are in a pane's pixels.
package enum ActivityEvent {
  case press(Press)
  /// One turn's samples, of which there is at least one.
  case drag([Sample])
  case release
  /// Input has been handled, and a scene or a frame is about to be made.
  case settle
}

/// What an activity shows over the drawing.
package struct ActivityOverlay {
  package var floating: Floating?
  package var marks: [Mark] = []
  /// The colour of the part of the live stroke that may still change.
  package var tailColor: Color?
  /// Takes the place of the tool's.
  package var cursor: Cursor?

  package init(
    floating: Floating? = nil, marks: [Mark] = [], tailColor: Color? = nil, cursor: Cursor? = nil
  ) {
    self.floating = floating
    self.marks = marks
    self.tailColor = tailColor
    self.cursor = cursor
  }
}

/// An activity that takes typed text, on the sheet. Places are in a pane's pixels.
package protocol TextActivity: Activity {
  var editor: TextEditor { get }

  func frame(in viewport: Viewport) -> Rect
  func caret(in viewport: Viewport) -> Rect
}
