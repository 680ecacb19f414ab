import Editor
import Ink
import X11Kit

extension Editor {
  func take(_ event: X11Event.Pointer) {
    let buttons: [PointerInput.Button] = [.primary, .middle, .secondary]
    let action: PointerInput.Action
    switch event.phase {
    case .moved: action = .move
    case .down(let number) where buttons.indices.contains(number - 1):
      action = .press(buttons[number - 1])
    case .up(let number) where buttons.indices.contains(number - 1):
      action = .release(buttons[number - 1])
    case .left: return pointerLeft()
    case .entered: return pointerEntered(at: event.position)
    case .down, .up: return
    }
    let pointer = Pointer(
      kind: Pointer.Kind(event.kind), device: event.deviceID, finger: event.touchID ?? 0)
    let sample = Sample(position: event.position, time: event.time, pressure: event.pressure)
    handle(PointerInput(action, by: pointer, at: sample, modifiers: Modifiers(event.modifiers)))
  }

  func take(_ event: X11Event.Keystroke) {
    guard let key = Shortcut.Key(event.name) else { return }
    guard event.isDown else { return keyReleased(key) }
    guard !event.modifiers.contains(.super) else { return }
    keyPressed(Shortcut(key, Modifiers(event.modifiers)))
  }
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

extension Shortcut.Key {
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
