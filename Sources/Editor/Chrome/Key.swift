import Document
import Ink

/// A button, before it has a place.
package struct Key {
  static let height: Double = 32

  var title: String
  var icon: Icon?
  var showsTitle = true
  var tooltip: String?
  var emphasis: Look.Emphasis = .normal
  var isEnabled = true
  var isSelected = false
  /// Shown instead of the key's usual look.
  var look: Look?
  var action: (Editor) -> Void

  /// A key with a title.
  package init(
    _ title: String, _ emphasis: Look.Emphasis = .normal, isSelected: Bool = false,
    tooltip: String? = nil, action: @escaping (Editor) -> Void = { _ in }
  ) {
    (self.title, self.emphasis, self.isSelected, self.tooltip, self.action) = (
      title, emphasis, isSelected, tooltip, action
    )
  }

  /// A key with an icon, whose title is its tooltip.
  init(
    _ title: String, icon: Icon, _ emphasis: Look.Emphasis = .normal,
    action: @escaping (Editor) -> Void
  ) {
    self.init(title, emphasis, tooltip: title, action: action)
    (self.icon, showsTitle) = (icon, false)
  }

  /// Shows the command's icon if it has one and `titled` is false, and otherwise its title.
  init(
    _ command: Command, in editor: Editor, _ emphasis: Look.Emphasis = .normal, titled: Bool = false
  ) {
    self.init(
      command.title, emphasis, isSelected: command.isSelected(editor), tooltip: command.tooltip
    ) { $0.perform(command) }
    if !titled, command.icon != nil { (icon, showsTitle) = (command.icon, false) }
    isEnabled = command.isEnabled(editor)
  }

  /// A colour swatch for a board's pen.
  init(_ name: String, color: Color, on board: Board) {
    self.init(name, isSelected: board.pen.color == color, tooltip: name) { _ in board.choose(color)
    }
    look = .disc(color.withOpacity(1), radius: 8.5)
  }

  var naturalWidth: Double {
    if look != nil { return 26 }
    return showsTitle
      ? TextStyle.body.bounds(of: title).width + (icon == nil ? 22 : 44) : Self.height
  }

  /// `group` keeps keys with one title apart.
  func widget(_ frame: Rect, group: String = "", joins: Look.Joins = Look.Joins()) -> Widget {
    let look = look ?? .key(icon: icon, title: showsTitle ? title : nil, emphasis, joins)
    var widget = Widget(look, frame, id: group + title, .press(action), tooltip: tooltip)
    (widget.appearance.isEnabled, widget.appearance.isSelected) = (isEnabled, isSelected)
    return widget
  }
}

extension [Key] {
  var naturalWidth: Double { reduce(0) { $0 + $1.naturalWidth } }

  /// The keys side by side from `origin`: joined if there is no gap, each `width` wide if given.
  func row(
    at origin: Point, gap: Double = 0, width: Double? = nil, height: Double = Key.height,
    group: String = ""
  ) -> [Widget] {
    var x = origin.x
    return enumerated().map { index, key in
      let end = x + (width ?? key.naturalWidth)
      let frame = Rect(
        minX: x.rounded(), minY: origin.y, maxX: end.rounded(), maxY: origin.y + height)
      x = end + gap
      let isJoined = gap == 0 && key.emphasis != .flat
      return key.widget(
        frame, group: group,
        joins: Look.Joins(left: isJoined && index > 0, right: isJoined && index < count - 1))
    }
  }
}
