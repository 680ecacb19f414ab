import CGLib
import Glibc

/// `bytes` in Base64, on one line.
package func base64(_ bytes: [UInt8]) -> [UInt8] {
  guard let text = g_base64_encode(bytes, UInt(bytes.count)) else { return [] }
  defer { g_free(text) }
  return Array(UnsafeRawBufferPointer(start: text, count: strlen(text)))
}

/// The bytes that Base64 text stands for. Whatever is not of its alphabet is passed over.
package func decodeBase64(_ text: ArraySlice<UInt8>) -> [UInt8] {
  [UInt8](unsafeUninitializedCapacity: text.count / 4 * 3 + 3) { buffer, count in
    var state: Int32 = 0
    var saved: UInt32 = 0
    count = text.withUnsafeBytes {
      guard let start = $0.baseAddress?.assumingMemoryBound(to: CChar.self) else { return 0 }
      return Int(g_base64_decode_step(start, UInt($0.count), buffer.baseAddress, &state, &saved))
    }
  }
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
