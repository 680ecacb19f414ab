import Accessible
import Ink

extension Widget {
  /// Nil for what is only there to look at.
  package var accessibleRole: AccessibleNode.Role? {
    if let role = spoken.role { return role }
    return switch role {
    case .decoration, .tooltip: nil
    case .label: .label
    case .group, .panel: .group
    case .toolbar: .toolbar
    case .dialog: .dialog
    case .notice: .notification
    case .progress: .progress
    case .canvas: .canvas
    case .button: .button
    case .toggle: .toggle
    case .slider: .slider
    case .field: textField?.editor.format.isSecret == true ? .password : .entry
    case .list: .list
    case .listItem: .listItem
    case .tab: .tab
    }
  }

  /// Nil for a widget with no name.
  var accessibleID: AccessibleNode.ID? {
    guard let id, let role = accessibleRole else { return nil }
    return AccessibleNode.ID(spoken.identity.map { id.path.dropLast() + [$0] } ?? id.path, role)
  }

  var spokenLabel: String { spoken.label?.text ?? label }

  func accessibleNode(_ id: AccessibleNode.ID, scale: Double) -> AccessibleNode {
    let toPixels = Transform(scale: scale)
    var node = AccessibleNode(
      id, name: spokenLabel, frame: toPixels.apply(frame), states: states(as: id.role))
    node.description = spoken.hint?.text ?? tooltipBeyondLabel
    switch appearance.look {
    case .slider(let fraction, _), .progress(.filled(let fraction)):
      node.value = AccessibleNode.Value(fraction, words: spoken.value)
    case .progress(.sweeping): node.states.insert(.indeterminate)
    case .row(_, let detail, let icon):
      if icon == .tick { node.states.formUnion([.checkable, .checked]) }
      if icon == .folder { node.description = tr("Folder").text }
      if !detail.isEmpty { node.description = detail }
    default: break
    }
    if let textField {
      node.hold(textField.editor, caret: toPixels.apply(textField.caret.offset(by: frame.origin)))
    } else if [.entry, .comboBox].contains(id.role) {
      node.text = AccessibleText(spoken.value ?? "")
      if id.role == .entry {
        node.states.formUnion([.editable, spoken.isMultiline ? .multiLine : .singleLine])
      }
    }
    return node
  }

  private func states(as role: AccessibleNode.Role) -> Set<AccessibleNode.State> {
    var states: Set<AccessibleNode.State> = appearance.isEnabled ? .usual : [.visible, .showing]
    if appearance.clip?.intersects(frame) == false { states.remove(.showing) }
    if isControl || role == .canvas { states.insert(.focusable) }
    if role == .dialog { states.insert(.modal) }
    if role == .checkBox || role == .radioButton { states.insert(.checkable) }
    guard appearance.isSelected else { return states }
    switch role {
    case .toggle, .checkBox, .radioButton: states.insert(.checked)
    case .listItem, .tab: states.insert(.selected)
    default: break
    }
    return states
  }

  /// "Undo (Ctrl+Z)" adds only "(Ctrl+Z)" to what has just been read out.
  private var tooltipBeyondLabel: String {
    guard let tooltip, tooltip.hasPrefix(spokenLabel) else { return tooltip ?? "" }
    return String(tooltip.dropFirst(spokenLabel.count).drop { $0 == " " || $0 == "," })
  }
}

extension AccessibleNode {
  /// Makes it the field in which `editor` is at work.
  mutating func hold(_ editor: TextEditor, caret: Rect) {
    text = AccessibleText(
      editor.text, caret: editor.caret, selection: editor.selection,
      isSecret: editor.format.isSecret)
    text?.caretFrame = caret
    states.formUnion([.editable, editor.format.isMultiline ? .multiLine : .singleLine])
  }
}
