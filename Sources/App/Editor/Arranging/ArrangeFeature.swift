import Document
import Ink
import Shapes

/// Grouping, stacking and turning the selection, and the menu that a right click opens.
final class ArrangeFeature: Feature {
  enum Name: String, CommandName {
    case group, ungroup, forward, back, turnRight, turnLeft, contextMenu
  }

  private let board: Board
  private let popups: Popups

  init(board: Board, popups: Popups) {
    self.board = board
    self.popups = popups
    board.onRightClick = { [unowned self] in openMenu(pickingAt: $0) }
  }

  var commands: [MenuSection: [Command]] {
    let selection = board.selection
    let hasSelection = !selection.isEmpty
    return [
      .arrange: [
        Command(Name.group, tr("Group"), .controlShift("g"), isEnabled: selection.count > 1) {
          [self] in
          performAndSelect(board.drawing.edit(grouping: board.selectedItems.map(\.id)))
        },
        Command(Name.ungroup, tr("Ungroup"), .control("u"), isEnabled: mayHoldGroup) { [self] in
          performAndSelect(board.drawing.edit(ungrouping: board.selectedItems.map(\.id)))
        },
        Command(Name.forward, tr("Bring forward"), Shortcut("f", .shift), isEnabled: hasSelection) {
          [board] in
          board.perform(board.drawing.edit(bringingForward: board.selectedItems.map(\.id)))
        },
        Command(Name.back, tr("Send back"), Shortcut("b", .shift), isEnabled: hasSelection) {
          [board] in
          board.perform(board.drawing.edit(sendingBack: board.selectedItems.map(\.id)))
        },
        Command(Name.turnRight, tr("Turn right"), Shortcut("q"), isEnabled: hasSelection) {
          self.turn(by: .pi / 12)
        },
        Command(Name.turnLeft, tr("Turn left"), Shortcut("q", .shift), isEnabled: hasSelection) {
          self.turn(by: -.pi / 12)
        },
        Command(Name.contextMenu, tr("Context menu"), Shortcut(.function(10), .shift)) { [self] in
          let frame = board.selection.frame(in: board.viewport) ?? board.currentPane.bounds
          showMenu(at: frame.center)
        },
      ]
    ]
  }

  private var mayHoldGroup: Bool {
    guard let items = board.fewSelectedItems else { return true }
    return items.contains { if case .group = $0.shared.content { true } else { false } }
  }

  private func performAndSelect(_ edit: Edit) {
    board.perform(edit)
    if !edit.isEmpty { board.select(edit.added) }
  }

  private func turn(by angle: Double) {
    let map = Affine(turning: angle, about: board.selection.bounds.center)
    board.replace(board.selectedItems) { $0.applying(map) }
  }

  private func openMenu(pickingAt position: Point) {
    board.interrupt()
    if board.selection.frame(in: board.viewport)?.contains(position) != true {
      let point = board.viewport.sheetPoint(at: position)
      let reach = board.pickingReach
      let near = board.drawing.items(in: Rect(center: point, radius: reach))
      board.select(near.picked(at: point, reach: reach).map { [$0] } ?? [])
    }
    showMenu(at: position)
  }

  private func showMenu(at position: Point) {
    popups.present(
      ContextMenu(
        at: position + board.currentPane.frame.origin, selection: board.selection))
  }
}
