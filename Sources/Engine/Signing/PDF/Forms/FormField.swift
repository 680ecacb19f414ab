import Ink

/// One box of a form's field. Boxes that share a `name` share their value.
package struct FormField: Equatable, Sendable {
  package enum Kind: Sendable {
    case text, checkbox, radio, choice, signature
  }

  /// The full name, with a dot between its parts.
  package var name: String
  /// What the author calls it for people.
  package var label: String?
  package var kind: Kind
  /// Counted from zero.
  package var page: Int
  /// In points from the displayed top left corner of the page.
  package var box: Rect
  /// What the file holds: `true` or `false` for a check box, a line for each choice that is made,
  /// `signed` for a digital signature, and else empty if there is nothing.
  package var value: String = ""
  /// What a choice or a group of radio buttons offers, as it is shown.
  package var choices: [String] = []
  /// The one of `choices` that this radio button stands for.
  package var ownChoice: String?
  package var isReadOnly: Bool = false
  /// The most characters that it takes.
  package var maxLength: Int?
  package var isMultiline: Bool = false
  /// Whether each character has a cell of its own.
  package var isComb: Bool = false
  /// Whether a choice also takes text that is not among `choices`.
  package var takesAnyText: Bool = false
  /// Whether a choice takes several of `choices`, a line each.
  package var takesSeveral: Bool = false
  /// The form of date that its script asks for, as `strftime` takes it.
  package var dateFormat: String?

  /// What the file stores for each of `choices`.
  var storedChoices: [String] = []
  /// Whether the author allows more text than the box can show.
  var scrolls: Bool = true
  var style: FieldStyle = FieldStyle()
}
