import Ink

/// The widget under the pointer, and its tooltip.
package struct Hover {
  private enum Tooltip: Equatable {
    case none, wanted, shown
    case due(Double)
  }

  /// How long the pointer rests before a tooltip shows, in ms.
  static let delay: Double = 500

  package private(set) var id: WidgetID?
  private var tooltip: Tooltip = .none

  package var nextWake: Double? {
    if case .due(let time) = tooltip { time } else { nil }
  }

  package mutating func enter(_ widget: Widget?) {
    guard widget?.id != id else { return }
    id = widget?.id
    tooltip = widget?.tooltip == nil ? .none : .wanted
  }

  mutating func hideTooltip() { tooltip = .none }

  package mutating func advance(to time: Double) {
    if tooltip == .wanted { tooltip = .due(time + Self.delay) }
    if let nextWake, time >= nextWake { tooltip = .shown }
  }

  package func tooltip(in scene: Scene) -> Widget? {
    guard tooltip == .shown, let widget = scene[id], let text = widget.tooltip else { return nil }
    let style = TextStyle(size: 12, tone: .inverse)
    let label = style.bounds(of: text, width: 280)
    let padding = Point(x: 9, y: 5)
    let size = Rect(width: label.width + 2 * padding.x, height: label.height + 2 * padding.y)
    let room = scene.layout.bounds.expanded(by: -6)
    let below = widget.frame.maxY + 6
    let origin = Point(
      x: room.leftEdge(centering: size.width, at: widget.frame.center.x),
      y: below + size.height < room.maxY ? below : widget.frame.minY - 6 - size.height
    ).rounded
    return Widget(
      nil, .tooltip, Wording(verbatim: text), look: .surface(.tooltip),
      frame: size.offset(by: origin),
      children: [.decoration(.label(text, style), label.offset(by: origin + padding))])
  }
}
