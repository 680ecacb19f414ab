/// A string literal, kept as a pattern and its arguments: `"Page \(n)"` is `Page {1}` and `n`.
///
/// Places are numbered, so that a translation can reorder them.
package struct Phrase: ExpressibleByStringInterpolation, StringInterpolationProtocol, Sendable {
  private(set) var pattern: String = ""
  private(set) var plural: (pattern: String, count: Int)?
  private var arguments: [@Sendable () -> String] = []
  private var context: String?

  package init(stringLiteral text: String) {
    pattern = text
  }

  package init(stringInterpolation built: Phrase) {
    self = built
  }

  package init(literalCapacity: Int, interpolationCount: Int) {}

  package mutating func appendLiteral(_ text: String) { pattern += text }

  package mutating func appendInterpolation(_ value: some CustomStringConvertible) {
    appendArgument { [text = value.description] in text }
  }

  /// `text` is asked for only when the phrase is, which most tooltips never are.
  package mutating func appendArgument(_ text: @escaping @Sendable () -> String) {
    arguments.append(text)
    pattern += "{\(arguments.count)}"
  }

  /// `context` tells it from the same English in another sense.
  package func inContext(_ context: String?) -> Phrase {
    var phrase = self
    phrase.context = context
    return phrase
  }

  /// Both forms must have the same arguments, in the same order.
  package func orPlural(_ other: Phrase, count: Int) -> Phrase {
    var phrase = self
    phrase.plural = (other.pattern, count)
    return phrase
  }

  /// In the user's language, or in English if the translation has a place that cannot be filled.
  package var text: String {
    Language.translation(of: self).flatMap(filling) ?? filling(english) ?? english
  }

  var english: String { plural.flatMap { $0.count == 1 ? nil : $0.pattern } ?? pattern }

  /// What a catalogue files `pattern` under.
  func key(for pattern: String) -> String { context.map { "\($0)\u{4}\(pattern)" } ?? pattern }

  /// Arguments are put in as they are, whatever braces they hold.
  private func filling(_ pattern: String) -> String? {
    guard pattern.utf8.contains(UInt8(ascii: "{")) else { return pattern }
    let pieces = pattern.unicodeScalars.split(separator: "{", omittingEmptySubsequences: false)
    var text = String(pieces[0])
    for piece in pieces.dropFirst() {
      guard let end = piece.firstIndex(of: "}"), let number = Int(String(piece[..<end])) else {
        text += "{" + String(piece)
        continue
      }
      guard number >= 1, number <= arguments.count else { return nil }
      text += arguments[number - 1]() + String(piece[end...].dropFirst())
    }
    return text
  }
}

/// An error or a warning that the window may show. On the command line it stays English.
package func localized(_ phrase: Phrase, context: String? = nil) -> String {
  phrase.inContext(context).text
}

/// Translates the form that suits `count`.
package func localized(_ singular: Phrase, plural: Phrase, count: Int) -> String {
  singular.orPlural(plural, count: count).text
}
