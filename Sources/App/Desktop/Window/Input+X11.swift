import Editor
import Ink
import X11Kit

extension Input {
  /// Nil for an event that is not the user's doing, or that means nothing to the editor.
  init?(_ event: X11Event) {
    switch event {
    case .pointer(let pointer): self.init(pointer)
    case .key(let key): self.init(key)
    case .text(let text): self = .text(text)
    case .scroll(let scroll):
      self = .scroll(scroll.clicks, at: scroll.position, Modifiers(scroll.modifiers))
    case .pinch(let pinch):
      self = .pinch(factor: pinch.factor, step: pinch.step, at: pinch.position)
    case .deviceRemoved(let id): self = .deviceRemoved(id)
    case .focus(isGained: false): self = .focusLost
    default: return nil
    }
  }

  private init?(_ event: X11Event.Pointer) {
    var action: PointerInput.Action?
    switch event.phase {
    case .moved: action = .move
    case .down(let number): action = Self.switches[number].map { .press($0) }
    case .up(let number): action = Self.switches[number].map { .release($0) }
    case .entered, .left:
      self = .crossing(event.phase == .left ? nil : event.position)
      return
    }
    guard let action else { return nil }
    let pointer = Pointer(
      kind: Pointer.Kind(event.kind), device: event.deviceID, finger: event.touchID ?? 0)
    let sample = Sample(position: event.position, time: event.time, pressure: event.pressure)
    self = .pointer(
      PointerInput(action, by: pointer, at: sample, modifiers: Modifiers(event.modifiers)))
  }

  private init?(_ event: X11Event.Keystroke) {
    guard let key = Key(event.name), !event.isDown || !event.modifiers.contains(.super) else {
      return nil
    }
    self = event.isDown ? .keyDown(Shortcut(key, Modifiers(event.modifiers))) : .keyUp(key)
  }

  private static let switches: [Int: PointerInput.Switch] = [
    1: .primary, 2: .middle, 3: .secondary,
  ]
}

extension Modifiers {
  init(_ held: X11Event.Modifiers) {
    func bit(_ own: Modifiers, for key: X11Event.Modifiers) -> Int {
      held.rawValue & key.rawValue == 0 ? 0 : own.rawValue
    }
    self.init(
      rawValue: bit(.shift, for: .shift) | bit(.control, for: .control) | bit(.alt, for: .alt))
  }
}

extension Pointer.Kind {
  fileprivate init(_ kind: PointerKind) {
    switch kind {
    case .mouse: self = .mouse
    case .stylus: self = .stylus
    case .eraser: self = .eraser
    case .touch: self = .touch
    }
  }
}

extension Key {
  fileprivate init?(_ name: X11Event.Keystroke.Name) {
    switch name {
    case .character(let character): self = .character(character)
    case .function(let number): self = .function(number)
    case .menu: self = .function(10)
    case .escape: self = .escape
    case .enter: self = .enter
    case .tab: self = .tab
    case .space: self = .space
    case .backspace: self = .backspace
    case .delete: self = .delete
    case .left: self = .left
    case .right: self = .right
    case .up: self = .up
    case .down: self = .down
    case .home: self = .home
    case .end: self = .end
    case .pageUp: self = .pageUp
    case .pageDown: self = .pageDown
    case .insert, .shift, .control, .alt: return nil
    }
  }
}
