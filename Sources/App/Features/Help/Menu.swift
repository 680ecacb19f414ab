import Editor
import Ink

/// The room's commands that apply just now, a section at a time.
final class Menu: Popup {
  private enum Part: String, WidgetName {
    case sections, section, commands
  }

  private static let rowHeight: Double = 29
  private static let padding: Double = 8
  private static let gap: Double = 15

  let kind: PopupKind = .panel
  private var shown: MenuSection = .file

  func widget(in context: SceneContext, close: @escaping () -> Void) -> Widget {
    let sections = MenuSection.allCases.filter { !self.rows(of: $0, in: context).isEmpty }
    let tabs = sections.map(tab)
    let rows = rows(of: shown, in: context)
    // One width for every section, so that the menu stands still. Recent names are cut to it.
    let fixed = sections.filter { $0 != .recent }.flatMap {
      self.rows(of: $0, in: context)
    }
    let tabWidth = max(tabs.map(\.naturalWidth).max() ?? 0, 100)
    let width = tabWidth + Self.gap + (fixed.map(\.naturalWidth).max() ?? 0) + 2 * Self.padding
    let count = Double(max(rows.count, tabs.count))
    let room = context.layout.bounds
    let rowHeight = min(Self.rowHeight, ((room.height - 4 * Self.padding) / count).rounded(.down))
    return .card(
      tr("Menu"), width: width, anchor: context.toolbar.frame.maxX, toolbar: context.toolbar.frame,
      padding: Self.padding, in: context.layout
    ) { column in
      let height = column.take(count * rowHeight).height
      func list(
        _ part: Part, _ label: Wording, _ buttons: [Button], from left: Double, to right: Double
      )
        -> Widget
      {
        let lines = buttons.enumerated().map { index, button in
          button.widget(
            Rect(x: left, y: Double(index) * rowHeight, width: right - left, height: rowHeight))
        }
        let frame = Rect(x: left, width: right - left, height: height)
        return Widget(part.name, .list, label, frame: frame, children: lines)
      }
      column.widgets += [
        list(.sections, tr("Sections"), tabs, from: 0, to: tabWidth),
        .decoration(.surface(.divider), Rect(x: tabWidth + 7, width: 1, height: height)),
        list(.commands, shown.title, rows, from: tabWidth + Self.gap, to: column.width),
      ]
    }
  }

  private func tab(for section: MenuSection) -> Button {
    var tab = Button(
      Part.section[section.rawValue], section.title, face: .row(), isSelected: section == shown
    ) { self.shown = section }
    tab.role = .tab
    return tab
  }

  private func rows(of section: MenuSection, in context: SceneContext) -> [Button] {
    context.commands[section].filter { $0.isEnabled && $0.id != Command.ID(HelpFeature.Name.menu) }
      .map { Button(row: $0, icon: $0.isOn == true ? .tick : "") }
  }
}
