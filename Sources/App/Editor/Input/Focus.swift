import Ink

/// Which control the keyboard works.
package final class Focus {
  private static let sliderStep: Double = 0.05

  private var chosen: WidgetID?
  /// A control that is about to appear, and so has no id yet.
  private var requested: Name?
  /// The ring shows only once the keyboard has moved the focus.
  private var showsRing = false

  /// The control that was chosen, if the keyboard can reach it, or else the one that asks for it.
  package func widget(in scene: Scene) -> Widget? {
    scene.front.first {
      $0.isControl && ($0.id == chosen || requested != nil && $0.name == requested)
    }
      ?? scene.front.first { $0.wantsFocus }
  }

  func isVisible(on widget: Widget) -> Bool {
    showsRing || widget.textField != nil || widget.wantsFocus
  }

  package func clear() {
    chosen = nil
    requested = nil
  }

  package func request(_ name: Name) {
    clear()
    requested = name
    showsRing = true
  }

  /// A press takes the focus to a field, and away from everything if it is on the paper.
  package func follow(pressOn widget: Widget) {
    showsRing = false
    switch widget.behavior {
    case .edit:
      clear()
      chosen = widget.id
    case .pane, .press: if widget.appearance.layer == 0 { clear() }
    default: break
    }
  }

  /// Moves the focus, or works the control that has it. Returns whether the key was for that.
  package func handle(_ shortcut: Shortcut, in scene: Scene) -> Bool {
    guard shortcut.modifiers.isSubset(of: .shift) else { return false }
    let focused = widget(in: scene)
    switch (shortcut.key, focused?.behavior) {
    case (.tab, _):
      step(shortcut.modifiers.isEmpty ? 1 : -1, among: scene.front, in: scene)
    case (.enter, .press), (.space, .press):
      focused?.activate()
      if let focused, focused.role == .tab { enterList(beside: focused, step: 1, in: scene) }
    case (.left, .slide(let fraction, let set)), (.right, .slide(let fraction, let set)):
      let change = shortcut.key == .left ? -Self.sliderStep : Self.sliderStep
      set((fraction + change).clamped(to: 0...1), true)
    case (let key, .drag(let move)) where key.direction != nil:
      move((key.direction ?? .zero) * (shortcut.modifiers.isEmpty ? 1 : 10))
    default:
      let isInPopup = scene.front.first?.appearance.layer ?? 0 > 0
      guard focused != nil || isInPopup, let direction = shortcut.key.direction else {
        return false
      }
      move(direction, from: focused, in: scene)
    }
    return true
  }

  private func move(_ direction: Point, from focused: Widget?, in scene: Scene) {
    let way = direction.x + direction.y < 0 ? -1 : 1
    guard let focused, scene[focused.parent]?.role == .list else {
      return step(way, among: scene.front, in: scene)
    }
    guard direction.x == 0 else { return enterList(beside: focused, step: way, in: scene) }
    step(way, among: scene.front.filter { $0.parent == focused.parent }, in: scene)
    if let next = widget(in: scene), next.role == .tab { next.activate() }
  }

  private func enterList(beside item: Widget, step: Int, in scene: Scene) {
    let lists = scene.front.filter { $0.role == .list }
    guard let index = lists.firstIndex(where: { $0.id == item.parent }),
      lists.indices.contains(index + step)
    else { return }
    let items = scene.front.filter { $0.isControl && $0.parent == lists[index + step].id }
    choose(items.first(where: \.appearance.isSelected) ?? items.first, in: scene)
  }

  private func step(_ step: Int, among widgets: some Sequence<Widget>, in scene: Scene) {
    let controls = widgets.filter(\.isControl)
    let current = widget(in: scene)?.id
    guard let index = controls.firstIndex(where: { $0.id == current }) else {
      return choose(step > 0 ? controls.first : controls.last, in: scene)
    }
    choose(controls[(index + step + controls.count) % controls.count], in: scene)
  }

  /// Scrolls the widget into view, too.
  package func choose(_ widget: Widget?, in scene: Scene) {
    guard let widget else { return }
    clear()
    chosen = widget.id
    showsRing = true
    guard let clip = widget.appearance.clip,
      case .scroll(let scroll) = scene.scrollTarget(atPixel: clip.center * scene.scale)?.behavior
    else { return }
    let frame = widget.frame.expanded(by: 8)
    scroll(max(frame.maxY - clip.maxY, 0) + min(frame.minY - clip.minY, 0))
  }
}
