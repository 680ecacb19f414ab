import Ink
import POSIXKit

/// Every command, a section at a time, and the recent files.
final class Menu: Popup {
  private static let rowHeight: Double = 29
  private static let tabWidth: Double = 100
  private static let recent: String = "Recent"

  let isModal: Bool = false
  private var shownTitle: String = Command.sections[0].title

  private var titles: [String] { Command.sections.map(\.title) + [Self.recent] }

  func build(in scene: inout Scene, for editor: Editor) {
    scene.addCard(width: 390, anchor: scene.bounds.maxX, padding: 8) { column in
      func frame(_ index: Int, from left: Double, to right: Double) -> Rect {
        Rect(
          x: left, y: Double(index) * Self.rowHeight, width: right - left, height: Self.rowHeight)
      }
      let rows = rows(for: editor)
      let height = column.take(Double(max(rows.count, titles.count)) * Self.rowHeight).height
      for (index, title) in titles.enumerated() {
        var tab = Key(title, isSelected: title == shownTitle) { _ in self.shownTitle = title }
        tab.look = .row(title, detail: "", icon: nil)
        column.widgets.append(
          tab.widget(frame(index, from: 0, to: Self.tabWidth), group: "Section "))
      }
      column.widgets.append(
        Widget(.surface(.divider), Rect(x: Self.tabWidth + 7, width: 1, height: height)))
      for (index, row) in rows.enumerated() {
        column.widgets.append(row.widget(frame(index, from: Self.tabWidth + 15, to: column.width)))
      }
    }
  }

  private func rows(for editor: Editor) -> [Key] {
    guard let section = Command.sections.first(where: { $0.title == shownTitle }) else {
      return recentRows(for: editor)
    }
    return section.commands.filter { $0.title != Command.showMenu.title }.map { command in
      var row = Key(command, in: editor)
      row.look = .row(
        command.title, detail: command.shortcuts.first?.description ?? "",
        icon: row.isSelected ? .tick : "")
      (row.tooltip, row.isSelected) = (nil, false)
      return row
    }
  }

  private func recentRows(for editor: Editor) -> [Key] {
    var empty = Key("No recent files")
    (empty.look, empty.isEnabled) = (.row(empty.title, detail: "", icon: nil), false)
    let rows = editor.preferences.recentFiles.map { path in
      var row = Key(path, tooltip: path) {
        $0.close(self)
        $0.send(.open(path: path))
      }
      row.look = .row(path.fileName, detail: "", icon: nil)
      return row
    }
    return rows.isEmpty ? [empty] : rows
  }
}
