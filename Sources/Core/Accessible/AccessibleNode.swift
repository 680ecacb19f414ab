import Ink

/// One thing in the window, as a screen reader finds it.
package struct AccessibleNode: Equatable {
  /// The same from one tree to the next. A thing that changes its role becomes another thing.
  package struct ID: Hashable {
    package let key: AnyHashable
    package let role: Role

    package init(_ key: some Hashable, _ role: Role) {
      self.key = key
      self.role = role
    }
  }

  package enum Role: Sendable {
    case application, window, dialog, group, toolbar, label, canvas, progress
    /// It is read out as it appears.
    case notification
    case button, toggle, checkBox, radioButton, comboBox, slider, entry, password
    case list, listItem, tab
  }

  /// Their raw values are ATK's names for them.
  package enum State: String, CaseIterable, Sendable {
    case enabled, sensitive, visible, showing, active, modal, focusable, focused
    case checkable, checked, pressed, selected, indeterminate, editable
    case singleLine = "single-line"
    case multiLine = "multi-line"
  }

  /// How far along a slider or a progress bar is.
  package struct Value: Equatable {
    package let fraction: Double
    /// What the window shows for it, such as "3.0 px".
    package let words: String?

    package init(_ fraction: Double, words: String? = nil) {
      self.fraction = fraction
      self.words = words
    }
  }

  package let id: ID
  package var name: String
  package var description: String = ""
  package var states: Set<State>
  /// In the window's pixels.
  package var frame: Rect
  package var value: Value?
  package var text: AccessibleText?
  package internal(set) var parent: ID?
  package internal(set) var children: [ID] = []

  package init(_ id: ID, name: String, frame: Rect, states: Set<State> = .usual) {
    self.id = id
    self.name = name
    self.frame = frame
    self.states = states
  }

  package var role: Role { id.role }

  /// What a slider stands at, or what a drop-down has chosen.
  package var valueText: String? {
    role == .comboBox ? text.map { $0[0..<$0.scalars.count] } : value?.words
  }
}

extension Set<AccessibleNode.State> {
  package static let usual: Self = [.enabled, .sensitive, .visible, .showing]
}
