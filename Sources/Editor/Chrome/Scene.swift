import Ink

/// Everything in the window, back to front. It is built afresh whenever anything may have changed.
package struct Scene {
  package private(set) var widgets: [Widget] = []
  /// The window, in units of layout.
  let bounds: Rect
  /// Widgets from here on belong to the front popup, or to the window if there is none.
  private var frontLayerStart: Int = 0
  private var layer: Int = 0

  init(bounds: Rect) {
    self.bounds = bounds
  }

  subscript(id: String) -> Widget? { id.isEmpty ? nil : widgets.last { $0.id == id } }

  mutating func add(_ widget: Widget) {
    var widget = widget
    widget.appearance.layer = layer
    if layer > 0, !widget.id.isEmpty { widget.id += "@\(layer)" }
    widgets.append(widget)
  }

  mutating func add(_ more: [Widget]) {
    for widget in more { add(widget) }
  }

  /// Starts a popup. `cover` keeps the pointer from everything behind it.
  mutating func startLayer(cover: Widget) {
    (frontLayerStart, layer) = (widgets.count, layer + 1)
    add(cover)
  }

  /// Adds a card round a column. It hangs from the toolbar at `anchor`, or else it is centred.
  mutating func addCard(
    width: Double, anchor: Double? = nil, padding: Double, isRaised: Bool = true,
    fill: (inout Column) -> Void
  ) {
    let room = bounds.expanded(by: -8)
    var column = Column(width: min(width, room.width) - 2 * padding)
    fill(&column)
    let size = Rect(width: column.width + 2 * padding, height: column.height + 2 * padding)
    let x = room.leftEdge(centering: size.width, at: anchor ?? room.center.x)
    let y = anchor == nil ? (bounds.height - size.height) * 0.45 : Toolbar.height - 4
    let origin = Point(
      x: x, y: max(min(y, room.maxY - size.height), 0)
    ).rounded
    add(Widget(isRaised ? .surface(.card) : .nothing, size.offset(by: origin), .inert))
    add(column.widgets.map { $0.offset(by: origin + Point(x: padding, y: padding)) })
  }

  mutating func update(_ change: (inout Widget) -> Void) {
    for index in widgets.indices { change(&widgets[index]) }
  }

  func widget(at point: Point) -> Widget? {
    widgets.last { widget in
      if case .transparent = widget.behavior { return false }
      return widget.frame.contains(point) && widget.appearance.clip?.contains(point) != false
    }
  }

  func scrollTarget(at point: Point) -> Widget? {
    widgets[frontLayerStart...].last { widget in
      switch widget.behavior {
      case .scroll, .pane: widget.frame.contains(point)
      default: false
      }
    }
  }

  var firstField: Widget? {
    widgets[frontLayerStart...].first { if case .edit = $0.behavior { true } else { false } }
  }

  func focusable(after id: String?, step: Int) -> Widget? {
    let controls = widgets[frontLayerStart...].filter(\.isControl)
    guard let index = controls.firstIndex(where: { $0.id == id }) else {
      return step > 0 ? controls.first : controls.last
    }
    return controls[(index + step + controls.count) % controls.count]
  }
}
