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
  }

  package let kind: Kind
  package let device: Int
  package let finger: Int

  package init(kind: Kind, device: Int, finger: Int = 0) {
    (self.kind, self.device, self.finger) = (kind, device, finger)
  }

  var isPen: Bool { kind == .stylus || kind == .eraser }
}

/// What a pointer did. Positions are in the window's pixels.
package struct PointerInput: Sendable {
  package enum Button: Sendable {
    case primary, middle, secondary
  }

  package enum Action: Equatable, Sendable {
    case press(Button)
    case move
    case release(Button)
  }

  package let action: Action
  package let pointer: Pointer
  package let sample: Sample
  package let modifiers: Modifiers

  package init(_ action: Action, by pointer: Pointer, at sample: Sample, modifiers: Modifiers = [])
  {
    (self.action, self.pointer, self.sample, self.modifiers) = (action, pointer, sample, modifiers)
  }
}
