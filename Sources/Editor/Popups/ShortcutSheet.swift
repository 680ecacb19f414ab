import Ink

/// Every shortcut at a glance.
final class ShortcutSheet: Popup {
  private typealias Line = (title: String, keys: String)

  private static let lineHeight: Double = 21
  private static let pointerLines: [Line] = [
    ("Straight line", "Shift+drag"), ("Pan", "Space+drag"), ("Zoom", "Ctrl+scroll"),
    ("Cancel a stroke", "Esc"), ("Move the selection", "Arrows"), ("Next control", "Tab"),
  ]

  private var scrollOffset: Double = 0

  func build(in scene: inout Scene, for editor: Editor) {
    let room = scene.bounds
    scene.addCard(width: 900, padding: 20) { column in
      column.heading(
        "Shortcuts", .title, keys: [Key("Close", icon: .close, .flat) { $0.close(self) }])
      let table = table(width: column.width)
      column.scrolling(table, height: min(table.height, room.height - 90), offset: &scrollOffset) {
        self.scrollOffset += $1
      }
    }
  }

  func handle(_ shortcut: Shortcut, in editor: Editor) -> Bool {
    if shortcut.key == .pageDown || shortcut.key == .pageUp {
      scrollOffset += (shortcut.key == .pageDown ? 10 : -10) * Self.lineHeight
    } else if shortcut.key == .enter || Command.showShortcuts.shortcuts.contains(shortcut) {
      editor.close(self)
    }
    return true
  }

  /// Each section goes to the shortest of the columns that fit.
  private func table(width: Double) -> Column {
    let gap: Double = 32
    let count = max(Int(width / 260), 1)
    var columns = Array(
      repeating: Column(width: ((width + gap) / Double(count) - gap).rounded()), count: count)
    let sections: [(String, [Line])] = Command.sections.map { section in
      (
        section.title,
        section.commands.compactMap { command in
          command.shortcuts.first.map { (command.title, $0.description) }
        }
      )
    }
    for (title, lines) in sections + [("Pointer", Self.pointerLines)] where !lines.isEmpty {
      let index = columns.indices.min { columns[$0].height < columns[$1].height } ?? 0
      columns[index].take(10)
      columns[index].text(title, .strong.with(tone: .accent), then: 3)
      for line in lines {
        let strip = columns[index].take(Self.lineHeight)
        columns[index].widgets += [
          Widget(.label(line.title, .body), strip),
          Widget(.label(line.keys, .note.with(alignment: 1)), strip),
        ]
      }
    }
    var table = Column(width: width)
    table.take(columns.map(\.height).max() ?? 0)
    for (index, column) in columns.enumerated() {
      table.widgets += column.widgets.map {
        $0.offset(by: Point(x: Double(index) * (column.width + gap), y: 0))
      }
    }
    return table
  }
}
