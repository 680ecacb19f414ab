import Accessible
import CATK

/// What ATK asks of a toolkit: its root, its name and its keys.
@MainActor func fillUtilMethods(_ table: UnsafeMutableRawPointer?) {
  table?.edit(as: AtkUtilClass.self) { methods in
    methods.get_root = { ATKBridge.shared?.objects[AccessibleTree.root] }
    methods.get_toolkit_name = { lasting("Nibline") }
    methods.get_toolkit_version = { lasting("1") }
    // The bridge is the only listener, and adds this one together with those for events.
    methods.add_key_event_listener = { listener, data in
      ATKBridge.shared?.keyListener = listener.map { ($0, data) }
      ATKBridge.shared?.onListening()
      return 1
    }
    methods.remove_key_event_listener = { _ in ATKBridge.shared?.keyListener = nil }
  }
}

extension ATKBridge {
  /// Offers one of X's key events to the reader, and returns whether that took it as its own.
  ///
  /// It waits for the answer, and meanwhile the reader's requests are served.
  package func readerTakesKey(
    isDown: Bool, code: UInt32, symbol: UInt32, name: String, state: UInt32, time: UInt32
  ) -> Bool {
    guard let keyListener else { return false }
    let kind = isDown ? ATK_KEY_EVENT_PRESS : ATK_KEY_EVENT_RELEASE
    return name.withCString { text in
      var key = AtkKeyEventStruct(
        type: Int32(kind.rawValue), state: state, keyval: symbol, length: Int32(name.utf8.count),
        string: UnsafeMutablePointer(mutating: text), keycode: UInt16(truncatingIfNeeded: code),
        timestamp: time)
      return keyListener.call(&key, keyListener.data) != 0
    }
  }
}
