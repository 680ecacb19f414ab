import Document
import Ink

/// The user's pen and highlighter, and the size of their text.
struct Pens: Equatable, Sendable {
  static let widthRange: ClosedRange<Double> = 0.5...64
  static let pressureCurveRange: ClosedRange<Double> = 0.25...4
  static let textSizeRange: ClosedRange<Double> = 4...400

  var pen = PenSetting(color: .ink, nib: Nib(width: Palette.pen.widths[1].width))
  var highlighter = PenSetting(
    color: Palette.highlighter.colors[0].color,
    nib: Nib(width: Palette.highlighter.widths[1].width, isConstant: true))
  /// About 11 pt on an A4 page.
  var textSize: Double = 17
  var fillsShapes = false
}

/// A pen as the user has set it up, before it is known which device holds it.
struct PenSetting: Equatable, Sendable {
  var color: Color
  var nib: Nib
  var smoother: PenSmoother = .automatic(steadiness: 0)

  func pen(for device: Pointer.Kind) -> Pen {
    Pen(color: color, nib: nib, smoothing: smoother.smoothing(isStylus: device.isPen))
  }
}
