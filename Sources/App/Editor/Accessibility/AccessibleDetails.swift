import Accessible

/// What a screen reader needs to know of a widget, where its role, label and look do not tell.
package struct AccessibleDetails {
  package var role: AccessibleNode.Role?
  /// For a widget whose name changes while it stays the same thing.
  package var identity: Name?
  package var label: Wording?
  package var hint: Wording?
  /// What a slider stands at, or what a field holds while it is not being edited.
  package var value: String?
  package var isMultiline = false
  /// Whether Enter goes to it while no control has the focus.
  package var isCurrent = false
  /// What a press does, for a widget that may be out of view, or let the pointer through.
  package var press: (() -> Void)?

  package init(
    role: AccessibleNode.Role? = nil, identity: Name? = nil, label: Wording? = nil,
    value: String? = nil, isMultiline: Bool = false
  ) {
    self.role = role
    self.identity = identity
    self.label = label
    self.value = value
    self.isMultiline = isMultiline
  }
}
