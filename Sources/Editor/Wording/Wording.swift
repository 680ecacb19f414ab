/// Words for the user. Widgets take nothing else, so no wording can go round `tr`.
///
/// Wording is only ever shown: nothing is found or told apart by it.
package struct Wording: Sendable {
  /// Translations, by the English pattern.
  package static let catalogue = TaskLocal<[String: String]>(wrappedValue: [:])

  private let pattern: String?
  private let arguments: [String]

  /// Text that is the same in every language, such as a file's name or a number.
  package init(verbatim text: String) {
    pattern = nil
    arguments = [text]
  }

  fileprivate init(_ phrase: Phrase) {
    pattern = phrase.pattern
    arguments = phrase.arguments
  }

  /// What is shown. Arguments are put in as they are, whatever braces they hold.
  package var text: String {
    guard let pattern else { return arguments[0] }
    let translated = Self.catalogue.get()[pattern] ?? pattern
    guard !arguments.isEmpty else { return translated }
    let pieces = translated.split(omittingEmptySubsequences: false) { $0 == "{" || $0 == "}" }
    return pieces.enumerated().map { index, piece in
      let number = index.isMultiple(of: 2) ? nil : Int(piece)
      return number.flatMap { arguments.dropFirst(max($0 - 1, 0)).first } ?? String(piece)
    }.joined()
  }
}

/// Marks an English phrase as wording, as in `tr("Saved \(name)")`.
package func tr(_ phrase: Phrase) -> Wording { Wording(phrase) }

/// The same for English that a lower layer keeps, such as a smoother's title.
package func tr(kept english: String) -> Wording { Wording(Phrase(stringLiteral: english)) }
