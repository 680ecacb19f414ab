/// The commands that export and copy the lab's results, and their part of the drawer.
struct Handouts {
  enum Name: String, CommandName {
    case exportHandout, copyHandout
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
      let isEnabled = board.hasInk && (kind == .replay ? !board.isDocument : comparison.isComparing)
      return [
        Command(Name.exportHandout, item: kind.rawValue, kind.wording.export, isEnabled: isEnabled)
        {
          files.export(handout(kind))
        },
        Command(Name.copyHandout, item: kind.rawValue, kind.wording.copy, isEnabled: isEnabled) {
          clipboard.copy(handout(kind))
        },
      ]
    }
  }

  static func fill(_ column: inout Column, in context: SceneContext) {
    column.heading(tr("Take it away"))
    for kind in Kind.allCases {
      var export = Button(context.commands[Name.exportHandout, item: kind.rawValue])
      export.face = .icon(.export)
      var copy = Button(context.commands[Name.copyHandout, item: kind.rawValue])
      copy.face = .icon(.copy)
      column.heading(kind.wording.title, .body, buttons: [export, copy])
    }
    column.text(
      tr(
        "The replay plays in a browser. Unlike other pictures, it carries the timing of your hand."),
      .note)
  }

  private func handout(_ kind: Kind) -> Handout {
    switch kind {
    case .sheet: .sheet(measurements.current)
    case .table: .table(measurements.current)
    case .replay: .replay(Snapshot(board.selection.isEmpty ? .ink : .selection, of: board))
    }
  }
}
