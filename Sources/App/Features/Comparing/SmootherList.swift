import Comparing
import Editor
import Ink

/// Every smoother that the selected pane can have, in groups by how they work.
final class SmootherList: Popup {
  private enum Part: String, WidgetName {
    case group, smoother
  }

  private static let width: Double = 470
  private static let padding: Double = 10
  private static let rowHeight: Double = 27

  let kind: PopupKind = .panel
  private let comparison: Comparison
  private let scroller = Scroller()

  init(_ comparison: Comparison) {
    self.comparison = comparison
  }

  func widget(in context: SceneContext, close: @escaping () -> Void) -> Widget {
    let bounds = context.layout.bounds
    return .card(
      tr("Smoothers"), width: Self.width, anchor: bounds.maxX, padding: Self.padding,
      in: context.layout
    ) { column in
      let sides: [[SmootherFamily?]] = [[.fit, .filter], [.interpolation, .approximation, nil]]
      var body = Column(width: column.width)
      for (side, families) in sides.enumerated() {
        var list = Column(width: (column.width / 2).rounded(.down))
        for family in families { fill(&list, with: family, close: close) }
        let corner = Point(x: Double(side) * list.width, y: 0)
        body.widgets += list.widgets.map { $0.offset(by: corner) }
        body.take(max(list.height - body.height, 0))
      }
      let room = bounds.height - Toolbar.height - 2 * Self.padding - 8
      scroller.show(body, height: min(body.height, room), tr("Smoothers"), in: &column)
    }
  }

  /// External smoothers have no family.
  private func fill(
    _ column: inout Column, with family: SmootherFamily?, close: @escaping () -> Void
  ) {
    let members = comparison.choices.filter { $0.smoothing?.family == family }
    guard !members.isEmpty else { return }
    let title = Self.title(of: family)
    var heading = column.take(26)
    heading.minX += 10
    column.widgets.append(
      .label(title, TextStyle(size: 12, isBold: true, tone: .muted), in: heading))
    let top = column.height
    let rows = members.map { choice in
      let isChosen = choice.name == comparison.selected.name
      let row = Button(
        Part.smoother[choice.name], choice.titleWording, face: .row(icon: isChosen ? .tick : ""),
        tooltip: choice.summaryWording
      ) { [comparison] in
        if !isChosen { comparison.setSelected(choice) }
        close()
      }
      return row.widget(column.take(Self.rowHeight))
    }
    let frame = Rect(y: top, width: column.width, height: column.height - top)
    column.widgets.append(
      Widget(Part.group[members[0].name], .list, title, frame: frame, children: rows))
  }

  private static func title(of family: SmootherFamily?) -> Wording {
    switch family {
    case .fit: tr("Fitted to the samples")
    case .filter: tr("Filters")
    case .interpolation: tr("Through the samples")
    case .approximation: tr("Near the samples")
    case nil: tr("Your own")
    }
  }
}
