import Ink

/// The widget under the pointer.
struct Hover {
  /// How long the pointer rests before a tooltip shows, in ms.
  static let delay: Double = 500

  let id: String
  var tooltipDue: Double?
  var showsTooltip = false

  mutating func hideTooltip() { (tooltipDue, showsTooltip) = (nil, false) }

  /// Returns whether the tooltip has just appeared.
  mutating func advance(to time: Double) -> Bool {
    guard let due = tooltipDue, time >= due else { return false }
    (tooltipDue, showsTooltip) = (nil, true)
    return true
  }
}

extension Editor {
  func buildScene() -> Scene {
    var scene = Scene(bounds: Transform(scale: 1 / scale).apply(size))
    scene.add(Widget(.surface(.window), scene.bounds, .inert))
    var area = scene.bounds
    area.minY = Toolbar.height
    if drawer.content != nil { area.maxX -= Drawer.width }
    // A pad that is the whole program has nothing behind it.
    if (popups.first as? SignaturePad)?.fillsWindow != true {
      scene.add(Toolbar(for: self).widgets(width: scene.bounds.width))
      scene.add(paneWidgets(in: area))
      scene.add(selectionBar() + viewBar(in: area))
      scene.add(drawerWidgets(in: scene.bounds))
    }
    for popup in popups {
      let cover: Widget =
        popup.isModal
        ? Widget(.surface(.scrim), scene.bounds, .inert)
        : Widget(.nothing, scene.bounds, id: "Outside", .press { popup.cancel(in: $0) })
      scene.startLayer(cover: cover)
      popup.build(in: &scene, for: self)
    }
    if !isAsking || popups.last is SignaturePad {
      scene.add(noticeWidgets(in: popups.isEmpty ? area : scene.bounds))
    }
    markStates(in: &scene)
    scene.add(tooltip(in: scene))
    return scene
  }

  /// Puts a board's panes at frames given in units of layout, snapped to equal whole pixels.
  func paneWidgets(of board: Board, at frames: [Rect]) -> [Widget] {
    let pixels = frames.map { frame in
      Rect(
        width: max((frame.width * scale).rounded(), 1),
        height: max((frame.height * scale).rounded(), 1)
      )
      .offset(by: (frame.origin * scale).rounded)
    }
    board.place(panesAt: pixels, displayScale: scale)
    return board.panes.enumerated().map { index, pane in
      Widget(
        .pane(Reference(board), Reference(pane)), Transform(scale: 1 / scale).apply(pane.frame),
        id: "Pane \(index + 1)", .pane(board, index))
    }
  }

  private func markStates(in scene: inout Scene) {
    var pressedID: String?
    if let contact, case .widget(let id) = contact.target { pressedID = id }
    scene.update { widget in
      guard widget.isControl else { return }
      widget.appearance.isHovered = widget.id == hovered?.id
      if let contact, widget.id == pressedID {
        widget.appearance.isPressed = widget.frame.contains(contact.position / scale)
      }
      if widget.id == focusID {
        if case .edit = widget.behavior {
          widget.appearance.hasFocus = true
        } else {
          widget.appearance.hasFocus = showsFocus
        }
      }
    }
  }

  private func tooltip(in scene: Scene) -> [Widget] {
    guard let hovered, hovered.showsTooltip, let widget = scene[hovered.id],
      let text = widget.tooltip
    else { return [] }
    let style = TextStyle(size: 12, tone: .inverse)
    let (label, padding) = (style.bounds(of: text, width: 280), Point(x: 9, y: 5))
    let size = Rect(width: label.width + 2 * padding.x, height: label.height + 2 * padding.y)
    let room = scene.bounds.expanded(by: -6)
    let below = widget.frame.maxY + 6
    let origin = Point(
      x: room.leftEdge(centering: size.width, at: widget.frame.center.x),
      y: below + size.height < room.maxY ? below : widget.frame.minY - 6 - size.height
    ).rounded
    return [
      Widget(.surface(.tooltip), size.offset(by: origin)),
      Widget(.label(text, style), label.offset(by: origin + padding)),
    ]
  }
}
