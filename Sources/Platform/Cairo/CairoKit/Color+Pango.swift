import CCairo
import Document

extension Color {
  /// Reads a colour's name in CSS or X11, or hexadecimal digits after `#`.
  package init?(nameOrHex text: String) {
    var color = PangoColor()
    var alpha: UInt16 = 0
    guard pango_color_parse_with_alpha(&color, &alpha, text) != 0 else { return nil }
    self.init(
      red: UInt8(color.red >> 8), green: UInt8(color.green >> 8), blue: UInt8(color.blue >> 8),
      alpha: UInt8(alpha >> 8))
  }
}
