import Controls
import Ink

/// One thing that points: a device, or one finger on it.
package struct Pointer: Hashable, Sendable {
  package let kind: PointerKind
  package let device: Int
  package let finger: Int

  package init(kind: PointerKind, device: Int, finger: Int = 0) {
    self.kind = kind
    self.device = device
    self.finger = finger
  }

  package var isPen: Bool { kind.isPen }
}

/// What a pointer did. Positions are in the window's pixels.
package struct PointerInput: Sendable {
  /// A mouse's button, or a pen's tip or barrel button.
  package enum Switch: Sendable {
    case primary, middle, secondary
  }

  package enum Action: Equatable, Sendable {
    case press(Switch)
    case move
    case release(Switch)
  }

  package let action: Action
  package let pointer: Pointer
  package let sample: Sample
  package let modifiers: Modifiers

  package init(_ action: Action, by pointer: Pointer, at sample: Sample, modifiers: Modifiers = [])
  {
    self.action = action
    self.pointer = pointer
    self.sample = sample
    self.modifiers = modifiers
  }
}
