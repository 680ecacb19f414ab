import CCairo
import Document

extension Color {
  /// Reads a colour's name in CSS or X11, or hexadecimal digits after `#`.
  package init?(nameOrHex text: String) {
    var color = nibline_pango_color()
    var alpha: UInt16 = 0
    let isRead = withUnsafeMutablePointer(to: &color) {
      pango_color_parse_with_alpha(OpaquePointer($0), &alpha, text) != 0
    }
    guard isRead else { return nil }
    self.init(
      red: UInt8(color.red >> 8), green: UInt8(color.green >> 8), blue: UInt8(color.blue >> 8),
      alpha: UInt8(alpha >> 8))
  }
}
