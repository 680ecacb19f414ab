import Ink

/// How long a button stays in the toolbar as the window narrows. The menu has every command.
enum Prominence: Sendable {
  case low, medium, high, veryHigh, essential
}

/// The row of buttons along the top.
struct Toolbar {
  /// From left to right.
  enum Group: CaseIterable {
    case views, tools, colors, widths, history, files, panels

    fileprivate var isAtLeft: Bool { [.views, .tools, .colors, .widths].contains(self) }
  }

  struct Place {
    let group: Group
    let prominence: Prominence

    init(_ group: Group, _ prominence: Prominence) {
      self.group = group
      self.prominence = prominence
    }
  }

  struct Item {
    let button: Button
    let place: Place

    init(_ button: Button, at place: Place) {
      self.button = button
      self.place = place
    }
  }

  private enum Part: String, WidgetName { case toolbar }

  static let height: Double = 52
  private static let margin: Double = 10
  private static let gap: Double = 10

  let items: [Item]

  func widget(width: Double) -> Widget {
    let titled = rows(titlingViews: true, toFit: width)
    let rows = fits(titled, in: width) ? titled : rows(titlingViews: false, toFit: width)
    let left = Array(rows.prefix(Group.allCases.count(where: \.isAtLeft)))
    let right = Array(rows.dropFirst(left.count))
    return Widget(
      Part.toolbar.name, .toolbar, tr("Toolbar"), look: .surface(.toolbar),
      frame: Rect(width: width, height: Self.height), behavior: .inert,
      children: place(left, from: Self.margin)
        + place(right, from: width - Self.margin - extent(of: right)))
  }

  /// The least prominent buttons go first, a group at a time, until the rest fit.
  private func rows(titlingViews: Bool, toFit width: Double) -> [[Button]] {
    var groups = Group.allCases.map { group in items.filter { $0.place.group == group } }
    func button(for item: Item) -> Button {
      var button = item.button
      if item.place.group == .views, titlingViews { button.face = .title }
      if item.place.group == .widths { button.emphasis = .flat }
      return button
    }
    var rows = groups.map { $0.map(button) }
    for level in [Prominence.low, .medium, .high, .veryHigh] {
      for index in groups.indices.reversed() {
        if fits(rows, in: width) { return rows }
        groups[index].removeAll { $0.place.prominence == level }
        rows[index] = groups[index].map(button)
      }
    }
    return rows
  }

  private func fits(_ rows: [[Button]], in width: Double) -> Bool {
    extent(of: rows) + 2 * Self.margin <= width
  }

  private func extent(of rows: [[Button]]) -> Double {
    rows.reduce(-Self.gap) { $1.isEmpty ? $0 : $0 + $1.naturalWidth + Self.gap }
  }

  private func place(_ rows: [[Button]], from start: Double) -> [Widget] {
    var x = start
    return rows.filter { !$0.isEmpty }.flatMap { buttons in
      defer { x += buttons.naturalWidth + Self.gap }
      return buttons.row(at: Point(x: x, y: (Self.height - Button.height) / 2))
    }
  }
}
