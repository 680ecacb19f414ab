import Accessible
import CATK
import Ink

@MainActor func fillObjectMethods(_ table: UnsafeMutableRawPointer?) {
  table?.edit(as: AtkObjectClass.self) { methods in
    methods.get_role = { Subject($0)?.node.role.inATK ?? ATK_ROLE_INVALID }
    methods.get_parent = { object in
      guard let subject = Subject(object), let parent = subject.node.parent else { return nil }
      return subject.bridge.objects[parent]
    }
    methods.get_n_children = { Int32(Subject($0)?.node.children.count ?? 0) }
    methods.ref_child = { object, index in
      guard let subject = Subject(object), index >= 0 else { return nil }
      return subject.reference(to: subject.node.children.dropFirst(Int(index)).first)
    }
    methods.get_index_in_parent = { object in
      guard let subject = Subject(object) else { return -1 }
      let siblings = subject.bridge.tree[subject.node.parent]?.children
      return Int32(siblings?.firstIndex(of: subject.node.id) ?? -1)
    }
    methods.ref_state_set = { object in
      guard let atk = ATKBridge.shared?.atk else { return nil }
      let set = atk.state_set_new()
      for name in Subject(object)?.node.states.map(\.rawValue) ?? ["defunct"] {
        _ = atk.state_set_add_state(set, atk.state_type_for_name(name))
      }
      return set
    }
    // This is where Orca looks for a slider's value in words, and for a drop-down's choice.
    methods.get_attributes = { object in
      guard let words = Subject(object)?.node.valueText else { return nil }
      let attribute = g_malloc(UInt(MemoryLayout<AtkAttribute>.size))
      attribute?.storeBytes(
        of: AtkAttribute(name: g_strdup("valuetext"), value: g_strdup(words)),
        as: AtkAttribute.self)
      return g_slist_prepend(nil, attribute)
    }
  }
}

@MainActor func fillComponentMethods(_ table: UnsafeMutableRawPointer?) {
  table?.edit(as: AtkComponentIface.self) { methods in
    methods.grab_focus = { Subject($0)?.ask(.focus) ?? 0 }
    methods.get_extents = { object, x, y, width, height, origin in
      guard let subject = Subject(object) else { return }
      subject.report(subject.node.frame, from: origin, to: x, y, width, height)
    }
    methods.ref_accessible_at_point = { object, x, y, origin in
      guard let subject = Subject(object) else { return nil }
      let point = Point(x: Double(x), y: Double(y)) - subject.windowCorner(from: origin)
      return subject.reference(to: subject.bridge.tree.child(of: subject.node.id, at: point))
    }
  }
}

@MainActor func fillActionMethods(_ table: UnsafeMutableRawPointer?) {
  table?.edit(as: AtkActionIface.self) { methods in
    methods.get_n_actions = { _ in 1 }
    methods.get_name = { _, index in index == 0 ? lasting("click") : nil }
    methods.do_action = { object, index in index == 0 ? Subject(object)?.ask(.press) ?? 0 : 0 }
  }
}

/// Values are percentages.
@MainActor func fillValueMethods(_ table: UnsafeMutableRawPointer?) {
  table?.edit(as: AtkValueIface.self) { methods in
    methods.get_range = { _ in ATKBridge.shared?.atk.range_new(0, 100, nil) }
    methods.get_increment = { _ in 5 }
    methods.set_value = { object, percent in Subject(object)?.ask(.setValue(percent / 100)) }
    methods.get_value_and_text = { object, percent, words in
      let value = Subject(object)?.node.value
      percent?.pointee = 100 * (value?.fraction ?? 0)
      words?.pointee = value?.words.flatMap { g_strdup($0) }
    }
  }
}

extension AccessibleNode.Role {
  fileprivate var inATK: AtkRole {
    switch self {
    case .application: ATK_ROLE_APPLICATION
    case .window: ATK_ROLE_FRAME
    case .dialog: ATK_ROLE_DIALOG
    case .group: ATK_ROLE_PANEL
    case .toolbar: ATK_ROLE_TOOL_BAR
    case .label: ATK_ROLE_LABEL
    case .canvas: ATK_ROLE_DRAWING_AREA
    case .progress: ATK_ROLE_PROGRESS_BAR
    case .notification: ATK_ROLE_NOTIFICATION
    case .button: ATK_ROLE_PUSH_BUTTON
    case .toggle: ATK_ROLE_TOGGLE_BUTTON
    case .checkBox: ATK_ROLE_CHECK_BOX
    case .radioButton: ATK_ROLE_RADIO_BUTTON
    case .comboBox: ATK_ROLE_COMBO_BOX
    case .slider: ATK_ROLE_SLIDER
    case .entry: ATK_ROLE_ENTRY
    case .password: ATK_ROLE_PASSWORD_TEXT
    case .list: ATK_ROLE_LIST_BOX
    case .listItem: ATK_ROLE_LIST_ITEM
    case .tab: ATK_ROLE_PAGE_TAB
    }
  }
}
