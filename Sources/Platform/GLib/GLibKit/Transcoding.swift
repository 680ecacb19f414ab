import CGLib

/// `source` in UTF-8, or nil if it is not valid in `encoding`, which is a name that iconv knows.
///
/// A character that the end of `source` cuts in two is left out.
package func transcodeToUTF8(_ source: [UInt8], from encoding: String) -> [UInt8]? {
  var read: UInt = 0
  var written: UInt = 0
  guard let text = g_convert(source, source.count, "UTF-8", encoding, &read, &written, nil) else {
    return nil
  }
  defer { g_free(text) }
  return Array(UnsafeRawBufferPointer(start: text, count: Int(written)))
}
