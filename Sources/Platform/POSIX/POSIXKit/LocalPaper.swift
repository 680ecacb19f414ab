import Glibc

/// How wide the paper of the user's locale is, in millimetres. Nil if the locale is not installed.
package func localPaperWidth() -> Int? {
  guard let locale = newlocale(1 << LC_PAPER, "", nil) else { return nil }
  defer { freelocale(locale) }
  // The number comes in place of a pointer.
  var answer = nl_langinfo_l(nl_item(_NL_PAPER_WIDTH), locale)
  return withUnsafeBytes(of: &answer) { Int($0.load(as: UInt32.self)) }
}
