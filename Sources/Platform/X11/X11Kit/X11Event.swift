import CX11
import Controls
import Ink

/// Something that happened to the window. Positions and sizes are in the window's pixels.
package enum X11Event: Equatable, Sendable {
  case pointer(Pointer)
  case scroll(Scroll)
  case pinch(Pinch)
  /// The pointer with this id is unplugged or disabled. A later device may get the same id.
  case deviceRemoved(id: Int)
  case key(Keystroke)
  /// Typed text, while there is an `X11Window.textEntry`. It follows the event of its key, if any.
  case text(String)
  /// This part of the window must be presented again.
  case exposed(Rect)
  case resized(width: Int, height: Int)
  /// Keys that are down when the focus goes get no release. A key that the window manager takes
  /// for itself, such as the volume's, does not move the focus.
  case focus(isGained: Bool)
  case closeRequested
  case filesDropped(paths: [String])
  case settingsChanged(DesktopSettings)
  /// The server or the window is gone. This is the last event: save what matters and stop the loop.
  case connectionLost

  package struct Pointer: Equatable, Sendable {
    /// Button 1 is the left button, the pen's tip or a finger; 2 is the middle and 3 the right,
    /// which are also a pen's barrel buttons; 8 and 9 are back and forward. On a tablet PC, a
    /// barrel button is reported only once the tip is down, and then in place of button 1.
    package enum Phase: Equatable, Sendable {
      case down(button: Int)
      case moved
      case up(button: Int)
      case entered
      case left
    }

    package var phase: Phase
    package var position: Point
    /// Whole milliseconds on the server's clock, which here never wraps round.
    package var time: Double
    /// The pen or touchscreen. All the mice and touchpads that move one cursor share an id, which
    /// is 0 on a server without XInput2.
    package var deviceID: Int = 0
    package var kind: PointerKind = .mouse
    /// Tells fingers apart, from `down` to `up`.
    package var touchID: Int?
    /// From 0 to 1. Nil for a mouse, a finger, or a pen that has no such axis.
    package var pressure: Double?
    package var modifiers: Modifiers
  }

  package struct Scroll: Equatable, Sendable {
    /// In clicks of a wheel, with fractions from a touchpad. Positive is right and down.
    package var clicks: Point
    package var position: Point
    package var modifiers: Modifiers
  }

  /// One step of two fingers on a touchpad.
  package struct Pinch: Equatable, Sendable {
    /// How many times further apart the fingers are than at the last step.
    package var factor: Double
    /// How far they have moved together since the last step.
    package var step: Point
    /// Where the cursor is.
    package var position: Point
    package var modifiers: Modifiers
  }

  package struct Keystroke: Equatable, Sendable {
    /// A release has the key of its press.
    package var key: Key
    package var isDown: Bool

    package var modifiers: Modifiers
  }
}

extension Modifiers {
  /// Leaves out the locks, buttons and layout that the protocol's state also holds.
  init(state: some BinaryInteger) {
    let state = Int32(truncatingIfNeeded: state)
    func bit(_ own: Modifiers, for mask: Int32) -> Int { state & mask == 0 ? 0 : own.rawValue }
    self.init(
      rawValue: bit(.shift, for: ShiftMask) | bit(.control, for: ControlMask)
        | bit(.alt, for: Mod1Mask)
        | bit(.super, for: Mod4Mask))
  }
}
