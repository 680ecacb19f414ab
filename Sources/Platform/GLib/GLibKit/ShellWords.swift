import CGLib

/// The words of a command, by the shell's rules for quotes and backslashes, with nothing expanded.
/// Nil if there are none, or a quote is left open.
package func shellWords(_ command: String) -> [String]? {
  var count: Int32 = 0
  var words: UnsafeMutablePointer<UnsafeMutablePointer<CChar>?>?
  guard g_shell_parse_argv(command, &count, &words, nil) != 0, let words else { return nil }
  defer { g_strfreev(words) }
  return (0..<Int(count)).compactMap { index in words[index].map { String(cString: $0) } }
}
