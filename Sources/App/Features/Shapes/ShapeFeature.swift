import Document
import Editor
import Ink
import Shapes

extension ToolGroup {
  /// The arrow has a key of its own.
  static var shapes: ToolGroup {
    var group = ToolGroup([ShapeFigure.Kind.rectangle, .ellipse, .triangle, .line].map(Tool.shape))
    group.command = (tr("Shapes"), Shortcut("o"))
    group.extras = [ShapeFeature.Name.fill]
    return group
  }
}

/// The fill of shapes.
final class ShapeFeature: Feature {
  enum Name: String, CommandName { case fill }

  private let board: Board

  init(board: Board) {
    self.board = board
  }

  private var selectedShapes: [Item] {
    board.fewSelectedItems?.filter { $0.figure?.kind.isClosed == true } ?? []
  }

  var commands: [MenuSection: [Command]] { [.pen: [fill]] }

  /// Switches the fill of the selected shapes, and of those to come unless the user has selected some.
  private var fill: Command {
    let selected = selectedShapes
    let isOn =
      selected.isEmpty
      ? board.pens.value.fillsShapes : selected.allSatisfy { $0.asShape?.fill != nil }
    return Command(
      Name.fill, tr("Fill shapes"), Shortcut("f", .alt),
      icon: "R4.5 4.5 15 15 1 M4.5 12 L12 4.5 M5 19 L19 5 M12 19.5 L19.5 12",
      isEnabled: board.selection.isEmpty || board.isSelectionImplied || !selected.isEmpty,
      isOn: isOn
    ) { [board] in
      if selected.isEmpty || board.isSelectionImplied { board.pens.value.fillsShapes = !isOn }
      board.replace(selected) { $0.changingShape { $0.fill = isOn ? nil : $0.pen.color.asFill } }
    }
  }
}
