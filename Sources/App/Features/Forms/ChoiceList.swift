import Editor
import Ink

/// What a drop-down or a list of a form offers.
final class ChoiceList: Popup {
  private enum Part: String, WidgetName { case choice }

  private static let rowHeight: Double = 28
  private static let mostRows: Int = 10
  private static let padding: Double = 12

  let kind: PopupKind = .panel
  private let title: Wording
  private let filling: Filling
  /// The field, in the window.
  private let anchor: (Layout) -> Rect
  private let scroller = Scroller()

  init(_ title: Wording, for filling: Filling, under anchor: @escaping (Layout) -> Rect) {
    self.title = title
    self.filling = filling
    self.anchor = anchor
  }

  func widget(in context: SceneContext, close: @escaping () -> Void) -> Widget {
    let field = filling.field
    let chosen = filling.chosen
    let rows = field.choices.enumerated().map { index, choice in
      let face = Button.Face.row(icon: chosen.contains(choice) ? .tick : "")
      return Button(Part.choice[index], Wording(verbatim: choice), face: face) { [filling] in
        filling.choose(choice)
        if !field.takesSeveral { close() }
      }
    }
    let box = anchor(context.layout)
    let width = (rows.map(\.naturalWidth).max() ?? 0).clamped(to: 140...420) + 2 * Self.padding
    let first = field.choices.firstIndex(where: chosen.contains) ?? 0
    let card = Widget.card(title, width: width, padding: Self.padding, in: context.layout) {
      var list = Column(width: $0.width)
      for (index, row) in rows.enumerated() {
        var widget = row.widget(list.take(Self.rowHeight))
        widget.wantsFocus = index == first
        list.widgets.append(widget)
      }
      let height = Double(min(rows.count, Self.mostRows)) * Self.rowHeight
      scroller.show(list, height: height, as: .list, title, in: &$0)
    }
    let room = context.layout.bounds.expanded(by: -8)
    let hasRoomBelow = box.maxY + card.frame.height < room.maxY
    let corner = Point(
      x: max(min(box.minX, room.maxX - card.frame.width), room.minX),
      y: max(hasRoomBelow ? box.maxY + 2 : box.minY - 2 - card.frame.height, room.minY))
    return card.offset(by: corner.rounded - card.frame.origin)
  }
}
