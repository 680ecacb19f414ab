import Document
import Ink

/// The user's pen and highlighter.
struct Pens: Equatable {
  static let widthRange: ClosedRange<Double> = 0.5...64

  var pen = Pen(nib: Nib(width: Palette.pen.widths[1].width))
  var highlighter = Pen(
    color: Palette.highlighter.colors[0].color,
    nib: Nib(width: Palette.highlighter.widths[1].width, isConstant: true))
}

/// The colours and widths that are one click away.
struct Palette {
  static let blue = Color(hex: 0x1D4ED8)

  static let pen = Palette(
    colors: [
      ("Black", .ink), ("Blue", blue), ("Red", Color(hex: 0xD92D20)),
      ("Green", Color(hex: 0x15803D)),
      ("Orange", Color(hex: 0xEA7A0C)), ("Purple", Color(hex: 0x8B3FD9)),
    ],
    widths: [("Fine", 1.5), ("Medium", 2.5), ("Broad", 5)])

  static let highlighter = Palette(
    colors: [
      ("Yellow", 0xFFD60A), ("Sky", 0x38BDF8), ("Pink", 0xFB6FA9), ("Lime", 0x6FDC4B),
      ("Peach", 0xFF9F45), ("Lilac", 0xB18CFF),
    ].map { ($0, Color(hex: $1).withOpacity(0.42)) },
    widths: [("Fine", 10), ("Medium", 18), ("Broad", 30)])

  let colors: [(name: String, color: Color)]
  let widths: [(name: String, width: Double)]
}

extension Board {
  var palette: Palette { tool == .highlighter ? .highlighter : .pen }

  /// The pen that the colour and width controls change.
  var pen: Pen {
    get { tool == .highlighter ? pens.highlighter : pens.pen }
    set { if tool == .highlighter { pens.highlighter = newValue } else { pens.pen = newValue } }
  }

  /// Recolours the selection if there is one, and otherwise readies a pen of that colour.
  /// While a slider is still being dragged, the choice is not final, and only the pen changes.
  func choose(_ color: Color, isFinal: Bool = true) {
    pen.color = color
    if !selection.isEmpty {
      if isFinal { replace(selectedItems, joiningStep: true) { $0.recolored(color) } }
    } else if !tool.usesColor {
      tool = .pen
    }
    showTyping()
  }
}
