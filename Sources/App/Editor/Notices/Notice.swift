import POSIXKit

/// A message at the foot of the window, which never stands in the pen's way.
package struct Notice {
  package enum Kind: Hashable, Sendable {
    /// Goes by itself, and at the next notice.
    case passing
    /// These stay until they are dismissed.
    case offer, warning, error
    /// Shows only if the work takes long, and stays until it is withdrawn.
    case progress
  }

  package let text: Wording
  package let kind: Kind
  package let answers: [Answer]
  /// The work that it tells of.
  package var progress: Progress?

  package init(_ text: Wording, _ kind: Kind = .passing, answers: [Answer] = []) {
    self.text = text
    self.kind = kind
    self.answers = answers
  }
}
