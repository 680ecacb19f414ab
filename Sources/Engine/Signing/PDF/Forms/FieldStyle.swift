import Document
import Ink
import QPDFKit

/// How a field's value is drawn (ISO 32000-1, 12.7.3.3). Lengths are in points.
struct FieldStyle: Equatable, Sendable {
  enum Alignment: Int {
    case left, center, right
  }

  /// Nil where the size follows the box.
  var size: Double?
  var color: Color = .black
  var alignment: Alignment = .left
  var borderWidth: Double = 1
  /// How far the text is turned on the display, anticlockwise.
  var quarterTurns: Int = 0
  /// The ZapfDingbats character of a button that is on.
  var symbol: String?
  /// Whether a choice shows all its rows, and not only the one that is chosen.
  var isList: Bool = false
}

extension FieldStyle {
  init(of widget: WidgetAnnotation, form: PDFObject) {
    func setting(_ key: String) -> PDFObject {
      let own = widget.inherited(key)
      return own.isNull ? form[key] : own
    }
    read(defaultAppearance: setting("DA").text ?? "")
    size = size.map { $0 * widget.page.userUnit }
    alignment = setting("Q").integer.flatMap(Alignment.init) ?? .left
    borderWidth = widget.borderWidth * widget.page.userUnit
    quarterTurns = (widget.quarterTurns - widget.page.quarterTurns) & 3
    symbol = widget.object["MK"]["CA"].text
    isList = widget.type == "Ch" && !widget.flags.contains(.combo)
  }

  /// Takes the size and the colour from operators such as `/Helv 9 Tf 0 g`.
  private mutating func read(defaultAppearance: String) {
    var operands: [Double] = []
    for word in defaultAppearance.split(whereSeparator: { $0.isWhitespace || $0 == "/" }) {
      if let number = Double(word), number.isFinite {
        operands.append(number)
        continue
      }
      if word == "Tf" { size = operands.last.flatMap { $0 > 0 ? min($0, 1000) : nil } }
      if ["g", "rg", "k"].contains(word) { color = Color(components: operands) ?? color }
      operands = []
    }
  }
}

extension Color {
  /// From grey, RGB or CMYK, each from 0 to 1 (ISO 32000-1, 10.3.5).
  fileprivate init?(components: [Double]) {
    let channels: [Double]
    switch components.count {
    case 1: channels = components + components + components
    case 3: channels = components
    case 4: channels = components.prefix(3).map { 1 - $0 - components[3] }
    default: return nil
    }
    let bytes = channels.map { UInt8(($0.clamped(to: 0...1) * 255).rounded()) }
    self.init(red: bytes[0], green: bytes[1], blue: bytes[2])
  }
}
