import Accessible
import CATK

/// Our subclasses of `AtkObject`: one for each set of interfaces.
@MainActor struct ObjectTypes {
  private typealias Interface = (type: UInt, fill: GInterfaceInitFunc)

  private let application: UInt
  private let plain: UInt
  private let window: UInt
  private let button: UInt
  private let range: UInt
  private let field: UInt

  init(_ atk: nibline_atk) {
    let component: Interface = (
      atk.component_get_type(), { table, _ in fillComponentMethods(table) }
    )
    let action: Interface = (atk.action_get_type(), { table, _ in fillActionMethods(table) })
    let value: Interface = (atk.value_get_type(), { table, _ in fillValueMethods(table) })
    let text: Interface = (atk.text_get_type(), { table, _ in fillTextMethods(table) })
    let editing: Interface = (
      atk.editable_text_get_type(), { table, _ in fillEditingMethods(table) }
    )
    application = Self.subclass("NiblineObject", of: atk.object_get_type(), with: [])
    fillObjectMethods(g_type_class_ref(application))
    plain = Self.subclass("NiblineComponent", of: application, with: [component])
    window = Self.subclass("NiblineWindow", of: plain, with: [(atk.window_get_type(), { _, _ in })])
    button = Self.subclass("NiblineButton", of: plain, with: [action])
    range = Self.subclass("NiblineRange", of: plain, with: [value])
    field = Self.subclass("NiblineField", of: button, with: [text, editing])
  }

  func type(for role: AccessibleNode.Role) -> UInt {
    switch role {
    case .application: application
    case .window: window
    case .dialog, .group, .toolbar, .label, .canvas, .notification, .list: plain
    case .button, .toggle, .checkBox, .radioButton, .listItem, .tab: button
    case .slider, .progress: range
    case .entry, .password, .comboBox: field
    }
  }

  private static func subclass(_ name: String, of parent: UInt, with interfaces: [Interface])
    -> UInt
  {
    var sizes = GTypeQuery()
    g_type_query(parent, &sizes)
    let type = g_type_register_static_simple(
      parent, name, sizes.class_size, nil, sizes.instance_size, nil, GTypeFlags(rawValue: 0))
    for interface in interfaces {
      var info = GInterfaceInfo()
      info.interface_init = interface.fill
      g_type_add_interface_static(type, interface.type, &info)
    }
    return type
  }
}

extension UnsafeMutableRawPointer {
  /// Changes the table of methods that lies here.
  func edit<Table>(as type: Table.Type, _ change: (inout Table) -> Void) {
    change(&assumingMemoryBound(to: type).pointee)
  }
}

/// For the names that ATK borrows and never frees.
func lasting(_ name: StaticString) -> UnsafePointer<CChar> {
  UnsafeRawPointer(name.utf8Start).assumingMemoryBound(to: CChar.self)
}
