import Ink

/// The one pointer that is pressed, and what it holds. Every other pointer is ignored meanwhile.
struct Contact {
  enum Target {
    case widget(WidgetID)
    /// The paper of a board's pane, whose top left corner was at `origin` when the press began.
    case paper(Board, pane: Int, origin: Point)
    /// A board's view, to pan and pinch. Whatever the board is doing goes on.
    case view(Board, origin: Point)
  }

  let pointer: Pointer
  let button: PointerInput.Switch
  /// The popup that was in front at the press, if any was.
  let popup: Serial?
  var target: Target
  /// Where the pointer last was, in the window.
  var position: Point
  /// How far it has gone since the press, in pixels.
  var travel: Double = 0
  /// Whether the pen has shown any pressure, after which none means that it has left the surface.
  var hasPressed = false
  var isLifted = false
  /// Whether Shift stands in for the button.
  var isHeldByShift = false
  var secondFinger: (pointer: Pointer, position: Point)?
}
