import CGLib
import Glibc

/// `bytes` in Base64, on one line.
package func base64(_ bytes: [UInt8]) -> [UInt8] {
  guard let text = g_base64_encode(bytes, UInt(bytes.count)) else { return [] }
  defer { g_free(text) }
  return Array(UnsafeRawBufferPointer(start: text, count: strlen(text)))
}

/// `text` as it may stand in an XML element or attribute.
package func xmlEscaped(_ text: String) -> String {
  // XML cannot hold these even as the references that GLib would write.
  let allowed = text.unicodeScalars.map { scalar -> Unicode.Scalar in
    switch scalar {
    case "\0"..."\u{1F}", "\u{FFFE}", "\u{FFFF}": " "
    default: scalar
    }
  }
  return String(taking: g_markup_escape_text(String(String.UnicodeScalarView(allowed)), -1)) ?? ""
}

extension String {
  /// Copies and frees text that GLib made.
  init?(taking text: UnsafeMutablePointer<CChar>?) {
    guard let text else { return nil }
    self.init(cString: text)
    g_free(text)
  }
}
