import Document
import Formats
import Ink

/// What to export and how, before the file is named.
final class ExportPanel: Popup {
  static let scaleRange: ClosedRange<Double> = 0.01...1000

  private let scaleField: TextField
  private var isSelectionOnly: Bool
  private var hasBackground = false

  init(for editor: Editor) {
    scaleField = TextField(editor.preferences.exportScale.decimal(places: 3))
    isSelectionOnly = editor.hasSelection
  }

  private var scale: Double? {
    Double(String(scaleField.text.map { $0 == "," ? "." : $0 })).flatMap {
      Self.scaleRange.contains($0) ? $0 : nil
    }
  }

  func build(in scene: inout Scene, for editor: Editor) {
    scene.addCard(width: 440, padding: 22) { column in
      column.text("Export", .title, then: 12)
      var selection = Key("Selection", isSelected: isSelectionOnly) { _ in
        self.isSelectionOnly = true
      }
      selection.isEnabled = editor.hasSelection
      column.keys([
        Key("All the ink", isSelected: !isSelectionOnly) { _ in self.isSelectionOnly = false },
        selection,
      ])
      column.keys(
        editor.exportFormats.map { format in
          Key(
            format.name.uppercased(), isSelected: format.name == editor.exportFormat?.name,
            tooltip: format.title
          ) {
            $0.preferences.exportFormat = format.name
          }
        })
      column.keys([
        Key("Transparent", isSelected: !hasBackground) { _ in self.hasBackground = false },
        Key("White background", isSelected: hasBackground) { _ in self.hasBackground = true },
      ])
      column.take(6)
      fillScale(
        &column,
        bounds: isSelectionOnly ? editor.board.selectionBounds : editor.board.drawing.bounds)
      var export = Key("Export…", .primary, action: export)
      export.isEnabled = scale != nil
      column.answers([Key("Cancel", action: cancel), export])
    }
  }

  func handle(_ shortcut: Shortcut, in editor: Editor) -> Bool {
    if shortcut.key == .enter { export(in: editor) }
    return true
  }

  private func fillScale(_ column: inout Column, bounds: Rect) {
    let strip = column.take(Key.height)
    func cell(_ left: Double, _ width: Double) -> Rect {
      Rect(x: left, y: strip.minY, width: width, height: strip.height)
    }
    let size = scale.map { scale in
      let sides = [bounds.width, bounds.height].map { ($0 * scale).decimal(places: 0) }
      return "Ink of \(sides[0]) × \(sides[1]) px"
    }
    let limits = [Self.scaleRange.lowerBound, Self.scaleRange.upperBound].map {
      $0.decimal(places: 2)
    }
    let allowed = "A number from \(limits[0]) to \(limits[1])"
    column.widgets += [
      Widget(.label("Scale", .body), cell(0, 44)),
      scaleField.widget(cell(48, 72), id: "Scale"),
      Widget(
        .label(size ?? allowed, .note.with(tone: size == nil ? .error : .muted)),
        cell(132, column.width - 132)),
    ]
    column.take(8)
  }

  private func export(in editor: Editor) {
    guard let scale, let format = editor.exportFormat else { return }
    editor.close(self)
    editor.preferences.exportScale = scale
    let options = WriteOptions(scale: scale, background: hasBackground ? .white : nil)
    editor.send(.export(editor.snapshot(selectionOnly: isSelectionOnly), as: format, options))
  }
}

extension Editor {
  fileprivate var exportFormat: FileFormat? {
    exportFormats.first { $0.name == preferences.exportFormat } ?? exportFormats.first
  }
}
