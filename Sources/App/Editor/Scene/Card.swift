import Ink

extension Widget {
  private enum Part: String, WidgetName { case card }

  /// A raised card round a column. It hangs from the toolbar at `anchor`, or else it is centred.
  /// Give the `toolbar`'s frame if that may float.
  package static func card(
    _ label: Wording, width: Double, anchor: Double? = nil, toolbar: Rect? = nil, padding: Double,
    in layout: Layout, fill: (inout Column) -> Void
  ) -> Widget {
    let room = layout.bounds.expanded(by: -8)
    var column = Column(width: min(width, room.width) - 2 * padding)
    fill(&column)
    let size = Rect(width: column.width + 2 * padding, height: column.height + 2 * padding)
    let below = (toolbar?.maxY ?? Toolbar.height) - 4
    let above = (toolbar?.minY ?? 0) + 4 - size.height
    let hanging = below + size.height > room.maxY && above >= 0 ? above : below
    let top = anchor == nil ? (layout.bounds.height - size.height) * 0.45 : hanging
    let origin = Point(
      x: room.leftEdge(centering: size.width, at: anchor ?? room.center.x),
      y: max(min(top, room.maxY - size.height), 0)
    ).rounded
    return Widget(
      Part.card.name, .dialog, label, look: .surface(.card), frame: size.offset(by: origin),
      behavior: .inert,
      children: column.widgets.map { $0.offset(by: origin + Point(x: padding, y: padding)) })
  }
}
