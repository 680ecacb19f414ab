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

  package struct Modifiers: OptionSet, Hashable, Sendable {
    package let rawValue: UInt32

    package init(rawValue: UInt32) { self.rawValue = rawValue }

    /// Leaves out the locks, buttons and layout that the protocol's state also holds.
    init(state: some BinaryInteger) {
      self = Self(rawValue: UInt32(truncatingIfNeeded: state))
        .intersection([.shift, .control, .alt, .super])
    }

    package static let shift: Modifiers = Modifiers(rawValue: 1 << 0)
    package static let control: Modifiers = Modifiers(rawValue: 1 << 2)
    package static let alt: Modifiers = Modifiers(rawValue: 1 << 3)
    package static let `super`: Modifiers = Modifiers(rawValue: 1 << 6)
  }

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
    package enum Name: Hashable, Sendable {
      /// What the key types with Shift and AltGr applied, in lower case. On a layout in another
      /// script, a letter goes by the key's Latin character.
      case character(Character)
      case escape, enter, tab, space, backspace, delete, insert, menu
      case left, right, up, down, home, end, pageUp, pageDown
      case shift, control, alt
      case function(Int)
    }

    /// The same for a release as for its press.
    package var name: Name
    package var isDown: Bool
    package var isRepeat: Bool
    /// As they are after this event, so pressing Shift has `.shift` and releasing it has not.
    package var modifiers: Modifiers
  }
}
