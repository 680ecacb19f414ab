import Ink

/// Everything in the window, back to front.
package struct Scene {
  package private(set) var widgets: [Widget] = []
  package let layout: Layout
  /// Every board that has a pane here.
  package private(set) var boards: [Board] = []
  /// Widgets from here on belong to the front popup, or to the window if there is none.
  private var frontLayerStart: Int = 0

  /// The first layer is the window itself, and each later one a popup.
  init(layout: Layout, layers: [[Widget]]) {
    self.layout = layout
    for (layer, members) in layers.enumerated() {
      frontLayerStart = widgets.count
      add(members, layer: layer)
    }
  }

  package var scale: Double { layout.scale }

  /// The widgets that the keyboard and the wheel can reach.
  package var front: ArraySlice<Widget> { widgets[frontLayerStart...] }

  package subscript(id: WidgetID?) -> Widget? { id.flatMap { id in widgets.last { $0.id == id } } }

  /// What a press at a place in the window's pixels reaches.
  package func widget(atPixel position: Point) -> Widget? {
    let point = position / scale
    return widgets.last { widget in
      if case .transparent = widget.behavior { return false }
      return widget.frame.contains(point) && widget.appearance.clip?.contains(point) != false
    }
  }

  /// What the wheel moves there.
  func scrollTarget(atPixel position: Point) -> Widget? {
    front.last { widget in
      switch widget.behavior {
      case .scroll, .pane: widget.frame.contains(position / scale)
      default: false
      }
    }
  }

  /// The scene with the marks of the pointer and the keyboard on it.
  package func showing(_ hover: Hover, pressed: WidgetID?, focus: Focus) -> Scene {
    var scene = self
    let focused = focus.widget(in: self).flatMap { focus.isVisible(on: $0) ? $0.id : nil }
    for (index, widget) in widgets.enumerated() where widget.isControl {
      scene.widgets[index].appearance.isHovered = widget.id == hover.id
      scene.widgets[index].appearance.isPressed = widget.id == pressed
      scene.widgets[index].appearance.hasFocus = widget.id == focused
    }
    scene.add(hover.tooltip(in: self).map { [$0] } ?? [], layer: .max)
    return scene
  }

  private mutating func add(
    _ members: [Widget], layer: Int, parent: WidgetID? = nil, clip: Rect? = nil
  ) {
    for var widget in members {
      let children = exchange(&widget.children, with: [])
      widget.parent = parent
      widget.id = widget.name.map { WidgetID(path: (parent?.path ?? []) + [$0]) }
      widget.appearance.layer = layer
      widget.appearance.clip = widget.appearance.clip ?? clip
      if case .pane(let board, 0) = widget.behavior { boards.append(board) }
      widgets.append(widget)
      add(children, layer: layer, parent: widget.id ?? parent, clip: widget.appearance.clip)
    }
  }
}
