import Document
import Ink

/// The pen that a board's colour and width controls change: the highlighter while that is in hand.
struct Inking {
  private enum Part: String, WidgetName { case color }

  let board: Board

  var palette: Palette { board.tool == .highlighter ? .highlighter : .pen }

  var pen: PenSetting {
    get { board.pens.value[keyPath: place] }
    nonmutating set { board.pens.value[keyPath: place] = newValue }
  }

  /// The colour that the controls show. Text that is being corrected has its own.
  var color: Color { board.activity.typing?.color ?? pen.color }

  private var place: WritableKeyPath<Pens, PenSetting> {
    board.tool == .highlighter ? \.highlighter : \.pen
  }

  /// Recolours the selection or the text being typed, and otherwise readies a pen of that colour.
  ///
  /// While a slider is still being dragged, the choice is not final, and the selection waits.
  func choose(_ color: Color, isFinal: Bool = true, joiningStep: Bool = false) {
    pen.color = color
    board.activity.typing?.color = color
    // A picture has no colour to change.
    if board.selectedItems.contains(where: { $0.picture == nil }) {
      guard isFinal else { return }
      board.replace(board.selectedItems, joiningStep: joiningStep) { $0.recolored(color) }
    } else if !board.tool.usesColor {
      board.take(.pen)
    }
  }

  /// Takes one of the palette's widths. A selected highlight takes the highlighter's own.
  func chooseWidth(preset index: Int) {
    pen.nib.width = palette.widths[index].width
    changeSelectedWidths { color, _ in
      (color.opacity < 0.5 ? Palette.highlighter : .pen).widths[index].width
    }
  }

  /// `change` is given the colour and the width of each selected stroke and shape.
  func changeSelectedWidths(_ change: (Color, Double) -> Double) {
    let unit = board.unit
    board.replace(board.selectedItems) { $0.changingWidths { change($0, $1 / unit) * unit } }
  }

  /// A button for each colour of the palette.
  func swatches(then chosen: @escaping (Color) -> Void = { _ in }) -> [Button] {
    palette.colors.map { title, swatch in
      Button(
        Part.color[swatch.css], title, face: .disc(swatch.withOpacity(1), radius: 8.5),
        isSelected: color == swatch
      ) {
        choose(swatch)
        chosen(swatch)
      }
    }
  }
}
