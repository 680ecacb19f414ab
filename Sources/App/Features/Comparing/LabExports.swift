import Editor

/// The commands that export and copy the lab's results, and their part of the drawer.
struct LabExports {
  enum Name: String, CommandName {
    case exportResult, copyResult
  }

  private enum Kind: String, CaseIterable {
    case sheet, table, replay

    var wording: (title: Wording, export: Wording, copy: Wording) {
      switch self {
      case .sheet: (tr("Sheet"), tr("Export the sheet…"), tr("Copy the sheet"))
      case .table: (tr("Table as CSV"), tr("Export the table…"), tr("Copy the table"))
      case .replay: (tr("Replay as SVG"), tr("Export the replay…"), tr("Copy the replay"))
      }
    }
  }

  let comparison: Comparison
  let board: Board
  let measurements: Measurements
  let files: any FileActions
  let clipboard: any Clipboard

  var commands: [Command] {
    Kind.allCases.flatMap { kind in
      let isEnabled = board.hasInk
      return [
        Command(Name.exportResult, item: kind.rawValue, kind.wording.export, isEnabled: isEnabled) {
          files.export(result(kind))
        },
        Command(Name.copyResult, item: kind.rawValue, kind.wording.copy, isEnabled: isEnabled) {
          clipboard.copy(result(kind))
        },
      ]
    }
  }

  static func fill(_ column: inout Column, in context: SceneContext) {
    for kind in Kind.allCases {
      let buttons = [(Name.exportResult, Icon.export), (.copyResult, .copy)].compactMap {
        name, icon in
        var button = context.commands[name, item: kind.rawValue].map { Button($0) }
        button?.face = .icon(icon)
        if kind == .replay {
          button?.tooltip = tr(
            "The replay plays in a browser. Unlike other pictures, it carries the timing of your hand."
          )
        }
        return button
      }
      column.heading(kind.wording.title, .body, buttons: buttons)
    }
  }

  private func result(_ kind: Kind) -> LabExport {
    switch kind {
    case .sheet: .sheet(measurements.current)
    case .table: .table(measurements.current)
    case .replay: .replay(Snapshot(board.selection.isEmpty ? .ink : .selection, of: board))
    }
  }
}
