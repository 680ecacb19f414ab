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
  /// Whether the form works its value out, in a way that Nibline does too.
  package var isTotal: Bool = false
  /// The check boxes that this one turns off, though they have other names.
  package var rivals: [String] = []

  var options: [FieldOption] = []
  /// The index of the one that this button stands for.
  var ownOption: Int?
  /// Whether a digital signature is what makes it read-only.
  var isLocked: Bool = false
  var scripts: FieldScripts = FieldScripts()
  var style: FieldStyle = FieldStyle()

  /// What a choice or a group of radio buttons offers. No two are the same.
  package var choices: [String] { kind == .checkbox ? [] : options.map(\.title) }
  /// The form of date that its script asks for, as `strftime` takes it.
  package var dateFormat: String? { scripts.dateFormat }
  var isButton: Bool { kind == .checkbox || kind == .radio }
}
