import Document
import Ink

/// Stacks widgets from the origin down.
package struct Column {
  private static let keyHeight: Double = 30

  let width: Double
  private(set) var height: Double = 0
  var widgets: [Widget] = []

  init(width: Double) {
    self.width = width
  }

  /// Takes the next strip of the column.
  @discardableResult
  mutating func take(_ extent: Double) -> Rect {
    defer { height += extent }
    return Rect(y: height, width: width, height: extent)
  }

  mutating func text(_ text: String, _ style: TextStyle = .body, then gap: Double = 8) {
    widgets.append(Widget(.label(text, style), take(style.bounds(of: text, width: width).height)))
    take(gap)
  }

  /// A title, with small keys at its right.
  mutating func heading(_ title: String, _ style: TextStyle = .strong, keys: [Key] = []) {
    let strip = take(30)
    let left = width - keys.naturalWidth
    widgets.append(Widget(.label(title, style), Rect(y: strip.minY, width: left, height: 26)))
    widgets += keys.row(at: Point(x: left, y: strip.minY), height: 26)
  }

  mutating func divider() {
    take(4)
    widgets.append(Widget(.surface(.divider), take(1)))
    take(8)
  }

  /// Equal keys in rows of `perRow`, or joined in a single row.
  mutating func keys(_ keys: [Key], perRow: Int? = nil, group: String = "") {
    let (count, gap) = (max(perRow ?? keys.count, 1), perRow == nil ? 0.0 : 6)
    for start in stride(from: 0, to: keys.count, by: count) {
      widgets += Array(keys[start...].prefix(count)).row(
        at: take(Self.keyHeight + 6).origin, gap: gap, width: (width + gap) / Double(count) - gap,
        height: Self.keyHeight, group: group)
    }
  }

  /// A dialog's answers, at the right.
  mutating func answers(_ keys: [Key]) {
    let gap: Double = 8
    let each = min(
      max(keys.map(\.naturalWidth).max() ?? 0, 84), (width + gap) / Double(keys.count) - gap)
    take(8)
    let left = width + gap - (each + gap) * Double(keys.count)
    widgets += keys.row(at: Point(x: left, y: take(Key.height).minY), gap: gap, width: each)
  }

  mutating func slider(
    _ title: String, value: String, fraction: Double, tooltip: String? = nil,
    set: @escaping (Editor, Double) -> Void
  ) {
    let strip = take(17)
    widgets.append(Widget(.label(title, TextStyle(size: 12)), strip))
    widgets.append(Widget(.label(value, .note.with(alignment: 1)), strip))
    track(title, fraction: fraction, tooltip: tooltip, set: set)
  }

  /// A slider alone, or with its `id` as a label in a margin at its left.
  mutating func track(
    _ id: String, fraction: Double, colors: [Color] = [], margin: Double = 0,
    tooltip: String? = nil, set: @escaping (Editor, Double) -> Void
  ) {
    var strip = take(20)
    if margin > 0 { widgets.append(Widget(.label(id, TextStyle(size: 12)), strip)) }
    strip.minX += margin
    widgets.append(
      Widget(
        .slider(fraction, colors: colors), strip, id: id, .slide(fraction, set), tooltip: tooltip))
    take(4)
  }

  mutating func disableLastControl() { widgets[widgets.count - 1].appearance.isEnabled = false }

  mutating func field(_ field: TextField, id: String) {
    widgets.append(field.widget(take(Key.height), id: id))
    take(8)
  }

  /// A window onto taller `content`. It clamps `offset`, which `scroll` changes.
  mutating func scrolling(
    _ content: Column, height: Double, offset: inout Double,
    scroll: @escaping (Editor, Double) -> Void
  ) {
    let strip = take(height)
    let clip = Rect(x: -12, y: strip.minY, width: width + 24, height: height)
    offset = offset.clamped(to: 0...max(content.height - height, 0)).rounded()
    widgets.append(Widget(.nothing, clip, .scroll(scroll)))
    widgets += content.widgets.map { widget in
      var widget = widget.offset(by: Point(x: 0, y: strip.minY - offset))
      widget.appearance.clip = clip
      return widget
    }
    guard content.height > height else { return }
    let share = height / content.height
    let thumb = Rect(x: width + 6, y: strip.minY + offset * share, width: 4, height: height * share)
    widgets.append(Widget(.surface(.divider), thumb.integral))
  }
}

extension TextField {
  func widget(_ frame: Rect, id: String) -> Widget {
    Widget(
      .field(shownText, caret: caret, isAllSelected: isAllSelected), frame, id: id, .edit(self))
  }
}
