import Ink

package struct Modifiers: OptionSet, Hashable, Sendable {
  package let rawValue: Int

  package static let shift = Modifiers(rawValue: 1)
  package static let control = Modifiers(rawValue: 2)
  package static let alt = Modifiers(rawValue: 4)

  package init(rawValue: Int) {
    self.rawValue = rawValue
  }
}

/// One thing that points: a device, or one finger on it.
package struct Pointer: Hashable, Sendable {
  package enum Kind: Sendable {
    case mouse, stylus, eraser, touch

    package var isPen: Bool { self == .stylus || self == .eraser }
  }

  package let kind: Kind
  package let device: Int
  package let finger: Int

  package init(kind: Kind, device: Int, finger: Int = 0) {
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
