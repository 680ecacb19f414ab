import Accessible
import CATK
import Ink

/// Shows an `AccessibleTree` to screen readers, through ATK and its bridge to AT-SPI.
///
/// The bridge answers from GLib's default main context, which the main thread must be turning.
@MainActor package final class ATKBridge {
  typealias Object = UnsafeMutablePointer<AtkObject>

  /// ATK has one root for a whole process. Its callbacks find the bridge here.
  private(set) static var shared: ATKBridge?

  /// Carries out a request, and returns whether it could.
  package var perform: (AccessibleRequest, AccessibleNode.ID) -> Bool = { _, _ in false }
  /// Where the window's corner is on the screen.
  package var windowOrigin: () -> Point = { .zero }

  /// Runs when the bridge starts to pass events on. It drops them until it has heard of a reader.
  package var onListening: () -> Void = {}

  let atk: nibline_atk
  private(set) var tree = AccessibleTree()
  private(set) var objects: [AccessibleNode.ID: Object] = [:]
  private var ids: [UnsafeMutableRawPointer: AccessibleNode.ID] = [:]
  private let types: ObjectTypes
  var keyListener: (call: AtkKeySnoopFunc, data: UnsafeMutableRawPointer?)?

  /// Nil if the library is not installed, or finds no accessibility bus.
  package static func load() -> ATKBridge? {
    if let shared { return shared }
    var atk = nibline_atk()
    guard nibline_load_atk(&atk) else { return nil }
    shared = ATKBridge(atk)
    if atk.bridge_adaptor_init(nil, nil) != 0 { shared = nil }
    return shared
  }

  private init(_ atk: nibline_atk) {
    self.atk = atk
    types = ObjectTypes(atk)
    makeObjects()
    fillUtilMethods(g_type_class_ref(atk.util_get_type()))
  }

  /// Takes `new` as the truth, and tells readers how it differs from the last.
  package func show(_ new: AccessibleTree) {
    let old = tree
    tree = new
    makeObjects()
    for (id, change) in new.changes(since: old) {
      if let node = new[id], let object = objects[id] { tell(change, of: node, as: object) }
    }
    for node in old.nodes.reversed() where new[node.id] == nil {
      guard let object = objects.removeValue(forKey: node.id) else { continue }
      ids[object] = nil
      atk.object_notify_state_change(object, AtkState(ATK_STATE_DEFUNCT.rawValue), 1)
      g_object_unref(object)
    }
  }

  /// Tells readers again that the window is active, and where its focus is.
  package func repeatFocus() {
    for node in tree.nodes {
      guard let object = objects[node.id] else { continue }
      for state in [AccessibleNode.State.active, .focused] where node.states.contains(state) {
        tell(.state(state, isOn: true), of: node, as: object)
      }
    }
  }

  /// Nil for an object that a reader has kept after its node went.
  func node(of object: UnsafeMutableRawPointer?) -> AccessibleNode? {
    tree[object.flatMap { ids[$0] }]
  }

  private func makeObjects() {
    for node in tree.nodes where objects[node.id] == nil {
      guard let object = nibline_new_object(types.type(for: node.role)) else { continue }
      objects[node.id] = object
      ids[object] = node.id
      atk.object_set_name(object, node.name)
      atk.object_set_description(object, node.description)
    }
  }

  private func tell(
    _ change: AccessibleChange, of node: AccessibleNode, as object: Object
  ) {
    switch change {
    case .childRemoved(let child, let index):
      nibline_emit_child(object, "children-changed::remove", UInt32(index), objects[child])
    case .childInserted(let child, let index):
      nibline_emit_child(object, "children-changed::add", UInt32(index), objects[child])
    case .name: atk.object_set_name(object, node.name)
    case .description: atk.object_set_description(object, node.description)
    case .value:
      object.withMemoryRebound(to: GObject.self, capacity: 1) {
        g_object_notify($0, "accessible-value")
      }
    case .caret: nibline_emit_offset(object, "text-caret-moved", Int32(node.text?.caret ?? 0))
    case .selection: nibline_emit(object, "text-selection-changed")
    case .state(let state, let isOn):
      let number = AtkState(atk.state_type_for_name(state.rawValue).rawValue)
      atk.object_notify_state_change(object, number, isOn ? 1 : 0)
      if state == .active { nibline_emit(object, isOn ? "activate" : "deactivate") }
    case .textRemoved(let text, let offset):
      nibline_emit_text(
        object, "text-remove", Int32(offset), Int32(text.unicodeScalars.count), text)
    case .textInserted(let text, let offset):
      nibline_emit_text(
        object, "text-insert", Int32(offset), Int32(text.unicodeScalars.count), text)
    }
  }
}
