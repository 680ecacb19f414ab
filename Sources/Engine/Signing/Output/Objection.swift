import POSIXKit

/// A reason not to write an output as it is. The window asks, and the command line refuses.
package struct Objection: Equatable, Sendable, CustomStringConvertible {
  package enum Kind: Sendable {
    /// Something that the user made is not in it. A draft would keep that.
    case workLeftOut
    /// Print lies under solid ink, and can still be copied. A picture of the page would lose it.
    case coveredPrint
    case other
  }

  package let kind: Kind
  package let file: String
  package let cause: String

  package init(_ kind: Kind = .other, file: String, cause: String) {
    self.kind = kind
    self.file = file
    self.cause = cause
  }

  /// For what is so on some pages, counted from zero. Nil if there are none.
  init?(_ kind: Kind, file: String, pages: [Int], cause: String) {
    guard let first = pages.min() else { return nil }
    let place =
      pages.count == 1
      ? localized("page \(first + 1)") : localized("page \(first + 1) and \(pages.count - 1) more")
    self.init(kind, file: file, cause: "\(place): \(cause)")
  }

  package var description: String { "\(file): \(cause)" }
}

/// An output was not written, because of its objections.
package struct Refusal: Error, CustomStringConvertible {
  package let objections: [Objection]

  package init(_ objections: [Objection]) {
    self.objections = objections
  }

  package var description: String {
    // Untranslated: the window asks instead.
    objections.map(\.description).joined(separator: "; ") + "; --force goes on all the same"
  }
}
