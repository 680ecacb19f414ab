import POSIXKit

/// Words for the user. Widgets take nothing else, and `make lint` checks what is called verbatim.
///
/// Wording is only ever shown: nothing is found or told apart by it.
package struct Wording: Sendable {
  private enum Content {
    case verbatim(String)
    /// Boxed, since every command, button and widget holds several and is copied often.
    indirect case phrase(Phrase)
  }

  private let content: Content

  /// Text that needs no translating: a file's name, a number, or what `localized` has made.
  package init(verbatim text: String) {
    content = .verbatim(text)
  }

  fileprivate init(_ phrase: Phrase) {
    content = .phrase(phrase)
  }

  /// What is shown.
  package var text: String {
    switch content {
    case .verbatim(let text): text
    case .phrase(let phrase): phrase.text
    }
  }
}

extension Phrase {
  package mutating func appendInterpolation(_ wording: Wording) {
    appendArgument { wording.text }
  }

  mutating func appendInterpolation(_ shortcut: Shortcut) {
    appendArgument { shortcut.description }
  }
}

/// Marks an English phrase as wording, as in `tr("Saved \(name)")`.
///
/// `context` tells it from the same English in another sense.
package func tr(_ phrase: Phrase, context: String? = nil) -> Wording {
  Wording(phrase.inContext(context))
}

/// Wording in the form that suits `count`. Both forms must have the same arguments.
package func tr(_ singular: Phrase, plural: Phrase, count: Int) -> Wording {
  Wording(singular.orPlural(plural, count: count))
}

/// For English that a lower layer keeps, such as a smoother's title. `Tools/wording.py` finds it.
package func tr(kept english: String) -> Wording { Wording(Phrase(stringLiteral: english)) }
