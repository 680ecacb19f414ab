import ATKKit
import Accessible
import BusKit
import Editor
import POSIXKit
import X11Kit

/// Describes the window to screen readers for as long as the desktop says that one is wanted.
@MainActor final class ScreenReaders {
  private static let service: String = "org.a11y.Bus"
  private static let properties = BusObject(
    service: service, path: "/org/a11y/bus", interface: "org.freedesktop.DBus.Properties")

  /// Whether the window has the keyboard.
  var isWindowActive = false

  private let loop: EventLoop
  private let bus: SessionBus
  private let window: X11Window
  private let editor: Editor
  /// Nil while no reader is wanted.
  private var bridge: ATKBridge? { didSet { editor.isNarrated = bridge != nil } }
  /// What the bridge was last shown.
  private var shown: (sceneNumber: Int, isActive: Bool)?

  init(_ context: WindowContext, editor: Editor) {
    loop = context.loop
    bus = context.bus
    window = context.window
    self.editor = editor
  }

  func startListening() {
    bus.subscribe(to: "PropertiesChanged", of: Self.properties) { [self] _ in ask() }
    bus.subscribe(to: "NameOwnerChanged", of: .bus, first: Self.service) { [self] _ in ask() }
    ask()
  }

  func follow(_ frame: Frame) {
    let state = (frame.sceneNumber, isWindowActive)
    guard let bridge, shown.map({ $0 != state }) ?? true else { return }
    shown = state
    bridge.show(editor.accessibleTree(title: window.title, isActive: isWindowActive))
  }

  /// A reader starts the service, so while that is not running there is none.
  private func ask() {
    bus.call("GetAll", on: Self.properties, with: [.text("org.a11y.Status")], startsService: false)
    {
      [self] reply in
      let isWanted = ["IsEnabled", "ScreenReaderEnabled"].contains { reply?[0]?[$0]?.bool == true }
      if isWanted { connect() } else { disconnect() }
    }
  }

  private func connect() {
    guard bridge == nil, let loaded = ATKBridge.load() else { return }
    bridge = loaded
    loaded.onListening = { [self] in loop.post { self.bridge?.repeatFocus() } }
    loaded.perform = { [self] in
      loop.post {}
      return editor.perform($0, on: $1)
    }
    loaded.windowOrigin = { [self] in
      // Xlib may queue events while it waits for the answer, and only a turn finds those.
      loop.post {}
      return window.originOnScreen
    }
    window.takesKeyFirst = {
      loaded.readerTakesKey(
        isDown: $0.isDown, code: $0.code, symbol: $0.symbol, name: $0.name, state: $0.state,
        time: $0.time)
    }
  }

  /// The library cannot be unloaded, so it is left with no window to show.
  private func disconnect() {
    guard let bridge else { return }
    bridge.show(AccessibleTree())
    self.bridge = nil
    shown = nil
    window.takesKeyFirst = nil
  }
}
