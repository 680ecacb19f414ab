import Accessible

/// What a screen reader needs to know of a widget, where its role, label and look do not tell.
struct Spoken {
  var role: AccessibleNode.Role?
  /// For a widget whose name changes while it stays the same thing.
  var identity: Name?
  var label: Wording?
  var hint: Wording?
  /// What a slider stands at, or what a field holds while it is not being edited.
  var value: String?
  var isMultiline = false
  /// Whether Enter goes to it while no control has the focus.
  var isCurrent = false
  /// What a press does, for a widget that may be out of view, or let the pointer through.
  var press: (() -> Void)?
}
