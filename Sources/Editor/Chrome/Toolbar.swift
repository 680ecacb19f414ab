import Ink

/// How long a key stays in the toolbar as the window narrows. The menu has every command.
enum Prominence: Sendable {
  case none, low, medium, high, essential

}

/// The row of keys along the top.
struct Toolbar {
  static let height: Double = 52
  private static let margin: Double = 10
  private static let gap: Double = 10

  private typealias Group = [(key: Key, prominence: Prominence)]

  private let editor: Editor

  init(for editor: Editor) {
    self.editor = editor
  }

  func widgets(width: Double) -> [Widget] {
    let titled = keys(titlingViews: true, dropping: [.low, .medium], toFit: width)
    let groups =
      fit(titled, in: width)
      ? titled : keys(titlingViews: false, dropping: [.low, .medium, .high], toFit: width)
    let (left, right) = (Array(groups.prefix(4)), Array(groups.dropFirst(4)))
    return [Widget(.surface(.toolbar), Rect(width: width, height: Self.height), .inert)]
      + place(left, from: Self.margin) + place(right, from: width - Self.margin - extent(of: right))
  }

  /// The least prominent keys go first, a group at a time, until the rest fit.
  private func keys(titlingViews: Bool, dropping levels: [Prominence], toFit width: Double)
    -> [[Key]]
  {
    var groups = [views(titled: titlingViews), tools, colors, widths, history, files, panels]
    func keys() -> [[Key]] { groups.map { $0.filter { $0.prominence != .none }.map(\.key) } }
    for level in levels {
      for index in groups.indices.reversed() {
        if fit(keys(), in: width) { return keys() }
        groups[index].removeAll { $0.prominence == level }
      }
    }
    return keys()
  }

  private func fit(_ groups: [[Key]], in width: Double) -> Bool {
    extent(of: groups) + 2 * Self.margin <= width
  }

  private func extent(of groups: [[Key]]) -> Double {
    groups.reduce(-Self.gap) { $1.isEmpty ? $0 : $0 + $1.naturalWidth + Self.gap }
  }

  private func place(_ groups: [[Key]], from start: Double) -> [Widget] {
    var x = start
    return groups.filter { !$0.isEmpty }.flatMap { keys in
      defer { x += keys.naturalWidth + Self.gap }
      return keys.row(at: Point(x: x, y: (Self.height - Key.height) / 2))
    }
  }

  private func group(_ commands: (Command, Prominence)...) -> Group {
    commands.map { (Key($0, in: editor), $1) }
  }

  private func views(titled: Bool) -> Group {
    editor.isSigning ? [] : Command.views.map { (Key($0, in: editor, titled: titled), .essential) }
  }

  private var tools: Group { Tool.all.map { (Key(Command($0), in: editor), $0.prominence) } }

  private var colors: Group {
    editor.board.palette.colors.enumerated().map { index, swatch in
      var key = Key(swatch.name, color: swatch.color, on: editor.board)
      key.tooltip = "\(swatch.name) (\(Command.nextColor.shortcuts[0]) for the next colour)"
      return (key, index < 3 ? .essential : .medium)
    }
  }

  private var widths: Group {
    let board = editor.board
    let presets: Group = board.palette.widths.enumerated().map { index, preset in
      var key = Key(preset.name, isSelected: board.pen.nib.width == preset.width) { _ in
        board.pen.nib.width = preset.width
      }
      key.tooltip =
        """
        \(preset.name), \(preset.width.decimal(places: 1)) px (\(Command.thinner.shortcuts[0]) \
        thinner, \(Command.thicker.shortcuts[0]) thicker)
        """
      key.look = .disc(nil, radius: 2 + 1.75 * Double(index))
      return (key, .high)
    }
    return presets + [(Key(.penSettings, in: editor, .flat), .essential)]
  }

  private var history: Group { group((.undo, .essential), (.redo, .essential), (.clear, .high)) }

  private var files: Group {
    group((.new, .medium), (.open, .medium), (.save, .essential), (.export, .high), (.copy, .low))
  }

  private var panels: Group {
    group(
      (.lab, editor.isSigning ? .none : .essential), (.signatures, .essential),
      (.showMenu, .essential))
  }
}
