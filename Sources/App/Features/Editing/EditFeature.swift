import Document
import Editor
import Ink

/// Undo, the clipboard, and what can be done to the selection.
final class EditFeature: Feature {
  enum Name: String, CommandName {
    case cut, copy, paste, duplicate, delete, selectAll, selectBefore, selectAfter
    case copyOnPaper, copyWithoutPaper, repeatOnPages
  }

  private enum Part: String, WidgetName { case selectionBar }

  private let board: Board
  private let clipboard: any Clipboard
  private let notices: Notices
  private let copier: Copier
  private let kind: RoomKind
  private let rooms: any RoomActions
  /// What Copy gives in place of the ink, if anything.
  private let labExport: () -> LabExport?

  init(
    _ copier: Copier, in kind: RoomKind, of rooms: any RoomActions,
    labExport: @escaping () -> LabExport?
  ) {
    self.copier = copier
    self.kind = kind
    self.rooms = rooms
    self.labExport = labExport
    board = copier.board
    clipboard = copier.clipboard
    notices = copier.notices
  }

  private var edits: SelectionEdits { SelectionEdits(board: board) }

  var commands: [MenuSection: [Command]] {
    let history = HistoryCommands(for: board)
    let hasSelection = !board.selection.isEmpty
    return [
      .edit: [
        history.undo,
        history.redo,
        Command(Name.cut, tr("Cut"), .control("x"), isEnabled: hasSelection) { [self] in
          copy()
          edits.delete()
        },
        Command(
          Name.copy, tr("Copy"), .control("c"), icon: .copy,
          isEnabled: copier.canCopy
        ) { [self] in
          board.dropImpliedSelection()
          copy()
        },
        copying(.copyOnPaper, tr("Copy on paper"), isOnPaper: true),
        copying(.copyWithoutPaper, tr("Copy without paper"), isOnPaper: false),
        Command(Name.paste, tr("Paste"), .control("v"), run: paste),
        Command(
          Name.duplicate, tr("Duplicate"), .control("d"), icon: .duplicate, isEnabled: hasSelection,
          run: edits.duplicate),
        Command(
          Name.delete, tr("Delete"), Shortcut(.delete), Shortcut(.backspace), icon: .bin,
          isEnabled: hasSelection, run: edits.delete),
        Command(Name.selectAll, tr("Select all"), .control("a"), isEnabled: board.hasInk) {
          [board] in
          board.select(board.drawing.items)
        },
        Command(
          Name.selectBefore, tr("Select the item before"), Shortcut("j"), isEnabled: board.hasInk
        ) {
          self.edits.selectNeighbour(step: -1)
        },
        Command(
          Name.selectAfter, tr("Select the item after"), Shortcut("j", .shift),
          isEnabled: board.hasInk
        ) { self.edits.selectNeighbour(step: 1) },
        Command(
          Name.repeatOnPages, tr("Repeat on all pages"), .controlShift("d"),
          isEnabled: hasSelection && board.pages.count > 1,
          run: repeatOnPages),
        history.clear,
      ]
    ]
  }

  func handle(_ shortcut: Shortcut) -> Bool {
    guard !board.selection.isEmpty, let direction = shortcut.key.direction else { return false }
    edits.nudge(by: direction * (shortcut.modifiers.contains(.shift) ? 10 : 1))
    return true
  }

  func widgets(in context: SceneContext) -> [Widget] {
    guard board.isIdle, !board.isSelectionImplied,
      let frame = board.selection.frame(in: board.viewport)
    else {
      return []
    }
    let names: [Name] = [.copy, .duplicate, .delete, .repeatOnPages]
    let bar = FloatingBar(
      name: Part.selectionBar.name, label: tr("Selection"),
      buttons: context.buttons(names, .flat))
    return bar.widgets(beside: frame, on: board, in: context.layout)
  }

  private func copy() {
    if let result = labExport() { return clipboard.copy(result) }
    copier.copy()
  }

  private func copying(_ name: Name, _ title: Wording, isOnPaper: Bool) -> Command {
    Command(name, title, isEnabled: copier.canCopy, isOn: copier.isOnPaper.value == isOnPaper) {
      [copier] in
      copier.board.dropImpliedSelection()
      copier.isOnPaper.value = isOnPaper
      copier.copy()
    }
  }

  private func paste() {
    clipboard.paste { [self] pasted in
      switch pasted {
      case .items(let items): edits.paste(items)
      case .pictures(let pictures):
        PicturePlacer(in: rooms.enter(kind.forPictures)).place(pictures)
      case .text(let text):
        if !SelectionEdits(board: rooms.enter(kind.forPictures).board).paste(text: text) {
          notices.post(Notice(tr("That is too long to paste."), .warning))
        }
      }
    }
  }

  private func repeatOnPages() {
    do {
      try edits.repeatOnAllPages()
      board.select([])
      notices.post(Notice(tr("Repeated on every page.")))
    } catch {
      notices.post(Notice(error.reason, .warning))
    }
  }
}

extension Backdrop.RepeatRefusal {
  fileprivate var reason: Wording {
    switch self {
    case .severalPages: tr("The selection is on several pages. Select marks on one page to repeat.")
    case .tooMany(let count):
      tr(
        "That would make \(count) copy, and the limit is \(Backdrop.mostCopies).",
        plural: "That would make \(count) copies, and the limit is \(Backdrop.mostCopies).",
        count: count)
    }
  }
}

extension Icon {
  fileprivate static let duplicate: Icon =
    """
    R8.5 8.5 11.5 11.5 2 M5 15.3 Q4 14.8 4 13.5 L4 6 Q4 4 6 4 L13.5 4 Q14.8 4 15.3 5 M14.25 \
    11.75 L14.25 16.75 M11.75 14.25 L16.75 14.25
    """
}
