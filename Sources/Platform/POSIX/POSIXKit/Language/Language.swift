import CLinux
import Glibc
import Synchronization

/// The user's language, from glibc's gettext. Everything is English until a window starts it.
///
/// The process's own locale is left alone, so nothing that writes a file can be affected.
package enum Language {
  /// A locale is never changed once it is made, so any thread may use it.
  private struct Choice: @unchecked Sendable {
    let locale: locale_t
    let decimalMark: String
  }

  /// Takes the place of gettext: translations by their English, with the context as gettext has it.
  package static let standIn = TaskLocal<[String: String]?>(wrappedValue: nil)
  private static let domain: String = "nibline"
  private static let choice = Mutex<Choice?>(nil)

  package static var isEnglish: Bool { current == nil }
  private static var current: Choice? { standIn.get() == nil ? choice.withLock { $0 } : nil }

  /// Follows the environment, if there is a catalogue in `../share/locale` from the program.
  package static func start() {
    let wanted = wantedLanguages
    guard !wanted.isEmpty, let prefix = installationPrefix() else { return }
    let folder = prefix + "/share/locale"
    // gettext tries de_AT.UTF-8, de_AT and de in turn.
    let catalogues = ((try? listFolder(folder)) ?? [])
      .filter { wanted.contains($0.name.prefix(while: \.isLetter)) }
      .map { "\(folder)/\($0.name)/LC_MESSAGES/\(domain).mo" }
      .filter { FileStamp(path: $0) != nil }
    guard !catalogues.isEmpty,
      let locale = newlocale(1 << LC_MESSAGES, "", nil)
    else { return }
    bindtextdomain(domain, folder.systemText)
    for name in [domain, "libc"] { bind_textdomain_codeset(name, "UTF-8") }
    choice.withLock { $0 = Choice(locale: locale, decimalMark: localDecimalMark) }
  }

  /// Goes back to English, for whatever is printed after the window has closed.
  package static func stop() { choice.withLock { $0 = nil } }

  /// For words that go into a file or to the terminal while the window is open.
  package static func inEnglish<Value>(_ body: () throws -> Value) rethrows -> Value {
    try standIn.withValue([:], operation: body)
  }

  /// A number such as "0.5" with the user's decimal mark.
  package static func number(_ text: String) -> String {
    guard let mark = current?.decimalMark else { return text }
    return text.split(separator: ".").joined(separator: mark)
  }

  static func translation(of phrase: Phrase) -> String? {
    if let standIn = standIn.get() { return standIn[phrase.key(for: phrase.english)] }
    return lookUp(phrase.key(for: phrase.pattern)) { key in
      guard let plural = phrase.plural else { return dgettext(domain, key) }
      return dngettext(domain, key, key, plural.count.magnitude)
    }
  }

  /// glibc's own translation of what `strerror` said.
  static func translation(ofSystemError english: String) -> String? {
    lookUp(english) { dgettext("libc", $0) }
  }

  private static func lookUp(
    _ key: String, with find: (UnsafePointer<CChar>) -> UnsafeMutablePointer<CChar>?
  ) -> String? {
    // The empty key would give the catalogue's header.
    guard let locale = current?.locale, !key.isEmpty else { return nil }
    let previous = uselocale(locale)
    defer { uselocale(previous) }
    return key.withCString { key in
      guard let found = find(key), UnsafePointer(found) != key, found[0] != 0 else { return nil }
      return String(cString: found)
    }
  }

  /// The languages that the user likes better than English, such as "de".
  private static var wantedLanguages: [Substring] {
    let names = ["LC_ALL", "LC_MESSAGES", "LANG"].compactMap(environmentValue)
    guard let locale = names.first(where: { !$0.isEmpty }) else { return [] }
    let listed = environmentValue("LANGUAGE")?.split(separator: ":") ?? []
    return (listed.isEmpty ? [locale[...]] : listed).map { $0.prefix(while: \.isLetter) }
      .prefix { !["en", "C", "POSIX"].contains($0) }
  }

  private static var localDecimalMark: String {
    guard let locale = newlocale(1 << LC_NUMERIC, "", nil) else { return "." }
    defer { freelocale(locale) }
    return String(cString: nl_langinfo_l(nl_item(RADIXCHAR), locale))
  }
}
