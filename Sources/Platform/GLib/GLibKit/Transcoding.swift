import CGLib

/// Where text stops being valid in its encoding, counted in bytes.
package struct InvalidText: Error {
  package let offset: Int
}

/// `source` in UTF-8. `encoding` is a name that iconv knows.
///
/// A character that the end of `source` cuts in two is left out, and `isWhole` is then false.
package func transcodeToUTF8(_ source: [UInt8], from encoding: String) throws(InvalidText)
  -> (bytes: [UInt8], isWhole: Bool)
{
  var read: UInt = 0
  var written: UInt = 0
  guard let text = g_convert(source, source.count, "UTF-8", encoding, &read, &written, nil) else {
    throw InvalidText(offset: Int(read))
  }
  defer { g_free(text) }
  return (Array(UnsafeRawBufferPointer(start: text, count: Int(written))), read == source.count)
}

extension String {
  /// With no case, and with each accent and ligature taken apart (Unicode's NFKD).
  package var caselessAndDecomposed: String {
    let parts = String(taking: g_utf8_normalize(self, -1, G_NORMALIZE_NFKD)) ?? self
    return String(taking: g_utf8_casefold(parts, -1)) ?? parts
  }

  /// As GLib spells it in ASCII, with `?` for what it cannot.
  package var transliterated: String { String(taking: g_str_to_ascii(self, "C")) ?? self }
}
