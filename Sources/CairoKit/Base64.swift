import CCairo
import Glibc

/// `bytes` in Base64, on one line. It is here because GLib comes with Pango.
package func base64(_ bytes: [UInt8]) -> [UInt8] {
  guard let text = g_base64_encode(bytes, UInt(bytes.count)) else { return [] }
  defer { g_free(text) }
  return Array(UnsafeRawBufferPointer(start: text, count: strlen(text)))
}
