import Document
import Formats
import Glibc
import Ink

/// Any colour and width, and how the pen answers to the hand.
final class PenPanel: Popup {
  static let pressureCurveRange: ClosedRange<Double> = 0.25...4

  let isModal: Bool = false
  private let board: Board
  /// Kept apart from the pen, since a grey has no hue to go back to.
  private var mix: ColorMix
  private let field = TextField()

  init(for editor: Editor) {
    board = editor.board
    mix = ColorMix(board.pen.color)
    field.text = board.pen.color.css
    field.onChange = { [unowned self] text in
      guard let color = Color(css: text), color.alpha > 0 else { return }
      mix = ColorMix(color)
      board.choose(color)
    }
  }

  func build(in scene: inout Scene, for editor: Editor) {
    scene.addCard(width: 280, anchor: scene[Command.penSettings.title]?.frame.center.x, padding: 14)
    { column in
      fillColor(&column)
      column.divider()
      fillNib(&column)
    }
  }

  private func fillColor(_ column: inout Column) {
    let strip = column.take(Key.height + 6)
    column.widgets += board.palette.colors.map { name, color in
      var swatch = Key(name, color: color, on: board)
      swatch.action = { _ in self.choose(ColorMix(color), exactly: color) }
      return swatch
    }.row(at: strip.origin)
    column.widgets.append(
      field.widget(
        Rect(x: column.width - 92, y: strip.minY, width: 92, height: Key.height), id: "Colour"))
    let channels: [(String, WritableKeyPath<ColorMix, Double>)] = [
      ("Hue", \.hue), ("Saturation", \.saturation), ("Brightness", \.brightness),
      ("Opacity", \.opacity),
    ]
    for (title, channel) in channels {
      let colors = (0...6).map { stop in
        var sample = channel == \.hue ? ColorMix(Color(hex: 0xFF0000)) : mix
        sample.opacity = 1
        sample[keyPath: channel] = Double(stop) / 6
        return sample.color
      }
      column.track(title, fraction: mix[keyPath: channel], colors: colors, margin: 70) {
        editor, fraction in
        var mix = self.mix
        mix[keyPath: channel] = fraction
        // Black has no hue to change, and invisible ink is never what is meant.
        if channel == \.hue, mix.saturation * mix.brightness < 0.15 {
          (mix.saturation, mix.brightness) = (0.85, 0.8)
        }
        mix.opacity = max(mix.opacity, 0.05)
        self.choose(mix, exactly: mix.color, isFinal: editor.contact == nil)
      }
    }
  }

  private func fillNib(_ column: inout Column) {
    let (board, nib) = (board, board.pen.nib)
    column.slider(
      "Width", value: "\(nib.width.decimal(places: 1)) px",
      fraction: Pens.widthRange.logarithmicFraction(of: nib.width)
    ) {
      board.pen.nib.width = (Pens.widthRange.logarithmicValue(at: $1) * 10).rounded() / 10
    }
    column.keys([
      Key(
        "Follows the hand", isSelected: !nib.isConstant,
        tooltip: "Width follows pressure, or speed without it"
      ) { _ in board.pen.nib.isConstant = false },
      Key("Constant", isSelected: nib.isConstant, tooltip: "The same width all along") { _ in
        board.pen.nib.isConstant = true
      },
    ])
    let feel =
      nib.pressureCurve < 0.95 ? "Light hand" : nib.pressureCurve > 1.05 ? "Heavy hand" : "Even"
    column.slider(
      "Pressure curve", value: feel,
      fraction: Self.pressureCurveRange.logarithmicFraction(of: nib.pressureCurve)
    ) {
      board.pen.nib.pressureCurve =
        abs($1 - 0.5) < 0.03 ? 1 : Self.pressureCurveRange.logarithmicValue(at: $1)
    }
    if nib.isConstant { column.disableLastControl() }
    let smoothing = board.pen.smoothing
    guard smoothing.name != Smoothing.standard.name else {
      for parameter in smoothing.parameters {
        column.control(for: parameter, of: smoothing) { board.pen.smoothing = $1 }
      }
      return
    }
    column.text("Smoothed by \(smoothing.title), from the lab.", .note)
    column.keys([
      Key("Go back to \(Smoothing.standard.title)") { _ in board.pen.smoothing = .standard }
    ])
  }

  private func choose(_ mix: ColorMix, exactly color: Color, isFinal: Bool = true) {
    self.mix = mix
    field.text = color.css
    board.choose(color, isFinal: isFinal)
  }
}

extension ClosedRange<Double> {
  fileprivate func logarithmicFraction(of value: Double) -> Double {
    log(value / lowerBound) / log(upperBound / lowerBound)
  }
  fileprivate func logarithmicValue(at fraction: Double) -> Double {
    lowerBound * pow(upperBound / lowerBound, fraction)
  }
}
