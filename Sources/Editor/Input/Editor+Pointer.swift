import Glibc
import Ink

extension Editor {
  /// How far one notch of a wheel scrolls, in layout units, and how much it zooms.
  private static let notch: (distance: Double, zoom: Double) = (56, 1.2)

  package func handle(_ input: PointerInput) {
    penWatch.observe(input)
    if input.pointer.isPen, contact?.pointer.kind == .touch { endContact(keepingWork: false) }
    guard let held = contact else { return handleFree(input) }
    guard input.pointer == held.pointer else { return handleSecond(input, beside: held) }
    switch input.action {
    case .move:
      drag(input)
    case .release(held.button):
      release(input)
    case .press(held.button):
      // The release was lost.
      endContact(keepingWork: true)
      handleFree(input)
    case .press, .release: break
    }
  }

  /// `notches` is positive for down and right.
  package func scroll(by notches: Point, at position: Point, modifiers: Modifiers) {
    guard contact == nil else { return }
    let step = modifiers.contains(.shift) ? Point(x: notches.y, y: notches.x) : notches
    switch scene.scrollTarget(at: position / scale)?.behavior {
    case .scroll(let scroll):
      scroll(self, step.y * Self.notch.distance)
    case .pane(let board, let index) where modifiers.contains(.control):
      board.zoom(
        by: pow(Self.notch.zoom, -notches.y), about: position - board.panes[index].frame.origin)
    case .pane(let board, _):
      board.pan(by: step * (-Self.notch.distance * scale))
    default: return
    }
    invalidateScene()
  }

  /// Two fingers on a touchpad spread by `factor`, and moved by `step`.
  package func pinch(by factor: Double, step: Point, at position: Point) {
    guard contact == nil,
      case .pane(let board, let index) = scene.scrollTarget(at: position / scale)?.behavior
    else { return }
    board.zoom(by: factor, about: position - board.panes[index].frame.origin)
    board.pan(by: step)
    invalidateScene()
  }

  package func pointerEntered(at position: Point) {
    if contact == nil { hover(at: position) }
  }

  package func pointerLeft() {
    if contact == nil { hover(at: nil) }
  }

  package func deviceRemoved(_ device: Int) {
    if contact?.pointer.device == device { endContact(keepingWork: true) }
    penWatch = PenWatch()
  }

  /// Ends whatever a pointer is doing, as if it had been released or as if it had never begun.
  func endContact(keepingWork: Bool) {
    guard let held = contact else { return }
    if case .pane(let board, _, _) = held.target {
      flushBatch()
      board.endGesture(keepingWork: keepingWork)
    }
    contact = nil
    invalidateScene()
  }

  /// Hands the samples gathered in this turn to the gesture, all at once.
  func flushBatch() {
    guard !batch.isEmpty, case .pane(let board, _, _) = contact?.target else { return }
    board.continueGesture(with: batch)
    batch.removeAll(keepingCapacity: true)
    if !board.isInking { invalidateScene() }
  }

  private func handleFree(_ input: PointerInput) {
    guard !penWatch.isPalm(input) else { return }
    switch input.action {
    case .press(let button): press(button, input)
    case .move where input.pointer.kind != .touch: hover(at: input.sample.position)
    case .move, .release: break
    }
  }

  private func hover(at position: Point?) {
    let widget = position.flatMap { scene.widget(at: $0 / scale) }
    if case .pane(let board, let index) = widget?.behavior, let position {
      board.hover(at: position - board.panes[index].frame.origin)
    } else {
      board.hover(at: nil)
    }
    guard widget?.id != hovered?.id else { return }
    hovered = widget.map {
      Hover(id: $0.id, tooltipDue: $0.tooltip == nil ? nil : now + Hover.delay)
    }
    invalidateScene()
  }

  private func press(_ button: PointerInput.Button, _ input: PointerInput) {
    let position = input.sample.position
    hover(at: position)
    guard let widget = scene.widget(at: position / scale), widget.appearance.isEnabled else {
      return
    }
    defer { invalidateScene() }
    hovered?.hideTooltip()
    showsFocus = false
    if case .pane(let board, let index) = widget.behavior {
      // A barrel button pressed in the air only changes what the tip will do.
      if input.pointer.isPen, button == .secondary, input.sample.pressure ?? 0 == 0 { return }
      let target = Contact.Target.pane(board, index: index, origin: board.panes[index].frame.origin)
      contact = Contact(pointer: input.pointer, button: button, target: target, position: position)
      if board === self.board { focusID = nil }
      notices.removeAll { $0.kind == .passing }
      beginGesture(input)
    } else if button == .primary {
      contact = Contact(
        pointer: input.pointer, button: button, target: .widget(id: widget.id), position: position)
      board.startStep()
      if case .edit = widget.behavior { focusID = widget.id }
      drag(input)
    }
  }

  private func beginGesture(_ input: PointerInput) {
    guard let held = contact, case .pane(let board, let index, let origin) = held.target else {
      return
    }
    var sample = input.sample
    sample.position = sample.position - origin
    contact?.hasPressed = sample.pressure ?? 0 > 0
    contact?.isLifted = false
    let tool = overridingTool(for: held) ?? board.tool
    board.beginGesture(tool, Press(sample: sample, pane: index, modifiers: input.modifiers))
  }

  private func overridingTool(for held: Contact) -> Tool? {
    if held.button == .middle || isSpaceHeld { return .pan }
    if held.pointer.kind == .eraser || held.pointer.isPen && penWatch.isBarrelHeld {
      return board.tool == .partEraser ? .partEraser : .eraser
    }
    return held.button == .secondary ? .pan : nil
  }

  private func drag(_ input: PointerInput) {
    guard let held = contact else { return }
    contact?.position = input.sample.position
    switch held.target {
    case .widget(let id):
      slide(id, to: input.sample.position)
      invalidateScene()
    case .pane(let board, _, let origin):
      if let second = held.secondFinger {
        board.pinch(
          from: held.position - origin, to: input.sample.position - origin,
          about: second.position - origin)
        return invalidateScene()
      }
      dragOnPane(input, held: held, board: board, origin: origin)
    }
  }

  private func slide(_ id: String, to position: Point) {
    guard let widget = scene[id], case .slide(_, let set) = widget.behavior else { return }
    set(self, widget.sliderFraction(at: position / scale))
  }

  private func dragOnPane(_ input: PointerInput, held: Contact, board: Board, origin: Point) {
    let isPressing = input.sample.pressure ?? 0 > 0
    if held.isLifted {
      if isPressing { beginGesture(input) }
    } else if held.hasPressed, !isPressing, held.pointer.isPen, held.button == .primary {
      // The tip has left the surface, whether or not a release ever says so.
      flushBatch()
      board.endGesture(keepingWork: true)
      contact?.isLifted = true
      invalidateScene()
    } else {
      if isPressing { contact?.hasPressed = true }
      var sample = input.sample
      sample.position = sample.position - origin
      batch.append(sample)
    }
  }

  private func release(_ input: PointerInput) {
    guard let held = contact else { return }
    let position = input.sample.position
    if position != held.position, !held.hasPressed { drag(input) }
    endContact(keepingWork: true)
    if case .widget(let id) = held.target {
      slide(id, to: position)
      if let widget = scene.widget(at: position / scale), widget.id == id { activate(widget) }
      invalidateScene()
    }
    hover(at: input.pointer.kind == .touch ? nil : position)
  }

  /// A second finger turns a touch into panning and zooming. Any other pointer is ignored.
  private func handleSecond(_ input: PointerInput, beside held: Contact) {
    guard held.pointer.kind == .touch, input.pointer.kind == .touch,
      case .pane(let board, _, let origin) = held.target
    else { return }
    let position = input.sample.position
    switch (input.action, held.secondFinger) {
    case (.press, nil):
      flushBatch()
      board.endGesture(keepingWork: board.hasSubstantialStroke)
    case (.move, let second?) where second.pointer == input.pointer:
      board.pinch(
        from: second.position - origin, to: position - origin, about: held.position - origin)
    case (.release, let second?) where second.pointer == input.pointer:
      return endContact(keepingWork: true)
    default: return
    }
    contact?.secondFinger = (input.pointer, position)
    invalidateScene()
  }
}
