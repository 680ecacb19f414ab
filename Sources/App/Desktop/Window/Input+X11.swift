import Editor
import Ink
import X11Kit

extension Input {
  /// Nil for an event that is not the user's doing, or that means nothing to the editor.
  init?(_ event: X11Event) {
    switch event {
    case .pointer(let pointer): self.init(pointer)
    case .key(let stroke) where !stroke.isDown: self = .keyUp(stroke.key)
    case .key(let stroke) where !stroke.modifiers.contains(.super):
      self = .keyDown(Shortcut(stroke.key, stroke.modifiers))
    case .text(let text): self = .text(text)
    case .scroll(let scroll):
      self = .scroll(scroll.clicks, at: scroll.position, scroll.modifiers)
    case .pinch(let pinch):
      self = .pinch(factor: pinch.factor, step: pinch.step, at: pinch.position)
    case .deviceRemoved(let id): self = .deviceRemoved(id)
    case .focus(let isGained): self = isGained ? .focusGained : .focusLost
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
      kind: event.kind, device: event.deviceID, finger: event.touchID ?? 0)
    let sample = Sample(position: event.position, time: event.time, pressure: event.pressure)
    self = .pointer(
      PointerInput(action, by: pointer, at: sample, modifiers: event.modifiers))
  }

  private static let switches: [Int: PointerInput.Switch] = [
    1: .primary, 2: .middle, 3: .secondary,
  ]
}
