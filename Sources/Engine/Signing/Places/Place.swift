import Ink

/// A form field, or a blank on a page, that waits to be filled.
package struct Place: Equatable, Sendable {
  package enum Kind: String, Sendable {
    case signature, initials, date, text, checkbox, radio, choice
  }

  /// A line to write on. It is the bottom of the place's box.
  struct Line: Equatable, Sendable {
    /// How far it drops for each unit to the right, as on a crooked scan.
    var slope: Double = 0
    /// How far ink may hang under it.
    var depth: Double = 0
  }

  package var kind: Kind
  /// Counted from zero.
  package var page: Int
  /// From the top left of the page as displayed, in the document's units.
  package var box: Rect
  /// The full name of a field; nil for a blank on the page.
  package var name: String?
  package var label: String?
  package var value: String = ""
  package var choices: [String] = []
  /// The `strftime` format that a date's field or label asks for.
  package var dateFormat: String?
  /// Nil for a cell or a field, where ink stays inside the box.
  var line: Line?
  /// The document's units to one point of paper.
  var unit: Double = 1
  /// Of a signature: how likely it is the user's. Of a date: above zero if it can be today's.
  var likelihood: Int = 0

  /// Whether it is a place to sign that nobody has signed.
  package var awaitsSignature: Bool { kind == .signature && value.isEmpty }
}

extension [Place] {
  /// Places to sign, the likeliest first, and then the rest. Equals keep their order.
  var ranked: [Place] {
    filter(\.awaitsSignature).sorted { $0.likelihood > $1.likelihood }
      + filter { !$0.awaitsSignature }
  }
}
