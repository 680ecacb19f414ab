import Document
import Ink
import Shapes

/// The shape tools, which share one toolbar button, and the fill of shapes.
final class ShapeFeature: Feature {
  enum Name: String, CommandName { case shapes, shape, fill }

  private enum Part: String, WidgetName { case flyout }

  private static let kinds: [ShapeFigure.Kind] = [.rectangle, .ellipse, .triangle, .line, .arrow]

  private let board: Board
  private var lastKind: ShapeFigure.Kind = .rectangle

  init(board: Board) {
    self.board = board
  }

  private var isInHand: Bool { board.shownTool == .shape(lastKind) }

  private var selectedShapes: [Item] {
    board.fewSelectedItems?.filter { $0.figure?.kind.isClosed == true } ?? []
  }

  var commands: [MenuSection: [Command]] {
    let shapes = Command(
      Name.shapes, tr("Shapes"), Shortcut("o"), icon: "M10 14 L4 14 L4 4 L14 4 L14 7 O15 15 5.5",
      toolbar: Toolbar.Place(.tools, .high), isOn: isInHand
    ) { self.take(self.lastKind) }
    let tools = Self.kinds.map { kind in
      let tool = Tool.shape(kind)
      return Command(
        Name.shape, item: kind.rawValue, tool.title, Shortcut(tool.key, .shift), icon: tool.icon,
        isOn: board.shownTool == tool
      ) { self.take(kind) }
    }
    return [.tools: [shapes] + tools, .arrange: [fill]]
  }

  /// The flyout hangs from the toolbar for as long as a shape tool is in hand.
  func widgets(in context: SceneContext) -> [Widget] {
    guard isInHand else { return [] }
    let buttons = Self.kinds.map { Button(context.commands[Name.shape, item: $0.rawValue], .flat) }
    let bar = FloatingBar(
      name: Part.flyout.name, label: tr("Shapes"),
      buttons: buttons + [context.button(Name.fill, .flat)])
    let key = context.toolbar.children.first { $0.name == Command.ID(Name.shapes).name }
    return [bar.widget(under: key?.frame ?? context.toolbar.frame, in: context.layout)]
  }

  /// Switches the fill of the selected shapes, or else of those to come.
  private var fill: Command {
    let selected = selectedShapes
    let isOn =
      selected.isEmpty
      ? board.pens.value.fillsShapes : selected.allSatisfy { $0.asShape?.fill != nil }
    return Command(
      Name.fill, tr("Fill shapes"), Shortcut("i", .shift),
      icon: "R4.5 4.5 15 15 1 M4.5 12 L12 4.5 M5 19 L19 5 M12 19.5 L19.5 12",
      isEnabled: board.selection.isEmpty || !selected.isEmpty, isOn: isOn
    ) { [board] in
      guard !selected.isEmpty else {
        board.pens.value.fillsShapes = !isOn
        return
      }
      board.replace(selected) { $0.changingShape { $0.fill = isOn ? nil : $0.pen.color.asFill } }
    }
  }

  private func take(_ kind: ShapeFigure.Kind) {
    lastKind = kind
    board.take(.shape(kind))
  }
}
