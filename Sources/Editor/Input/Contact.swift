import Ink

/// The one pointer that is pressed, and what it holds. Every other pointer is ignored meanwhile.
struct Contact {
  enum Target {
    case widget(id: String)
    /// A pane of a board, whose top left corner was at `origin` when the press began.
    case pane(Board, index: Int, origin: Point)
  }

  let pointer: Pointer
  let button: PointerInput.Button
  let target: Target
  /// Where the pointer last was, in the window.
  var position: Point
  /// Whether the pen has shown any pressure, after which none means that it has left the surface.
  var hasPressed = false
  var isLifted = false
  var secondFinger: (pointer: Pointer, position: Point)?
}

/// Remembers enough of the pen to tell a palm from a finger, and whether its barrel button is held.
struct PenWatch {
  /// XInput2 does not say when a pen leaves, so it counts as near for this many ms after a report.
  private static let nearness: Double = 1500

  private var lastReport: Double = -.infinity
  private(set) var isBarrelHeld = false

  mutating func observe(_ input: PointerInput) {
    guard input.pointer.isPen else { return }
    lastReport = input.sample.time
    if input.action == .press(.secondary) { isBarrelHeld = true }
    if input.action == .release(.secondary) { isBarrelHeld = false }
  }

  func isPalm(_ input: PointerInput) -> Bool {
    input.pointer.kind == .touch && input.sample.time - lastReport < Self.nearness
  }
}
