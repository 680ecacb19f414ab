import CGIO
import POSIXKit

/// One interface of an object on the bus.
package struct BusObject: Sendable {
  /// The bus itself, which tells who owns each name.
  package static let bus = BusObject(
    service: "org.freedesktop.DBus", path: "/org/freedesktop/DBus",
    interface: "org.freedesktop.DBus")

  let service: String
  let path: String
  let interface: String

  package init(service: String, path: String, interface: String) {
    self.service = service
    self.path = path
    self.interface = interface
  }
}

/// The session's D-Bus. It connects on first use, on a thread, and calls back on the loop.
///
/// With no bus, every call fails on the next turn, in silence. No bus is ever launched.
@MainActor package final class SessionBus {
  /// Names a subscription, for `cancel`.
  @MainActor package final class Subscription {
    fileprivate var number: UInt32 = 0
  }

  private enum State {
    case unused
    case connecting(waiting: [@MainActor (Connection?) -> Void])
    case settled(Connection?)
  }

  /// Never closed, since a service ends whatever it does for a caller that leaves.
  private struct Connection: @unchecked Sendable {
    let handle: OpaquePointer
  }

  /// A closure on its way through C. The loop takes a turn after it.
  @MainActor private final class Callback {
    let run: @MainActor (Variant?) -> Void

    init(on loop: EventLoop, _ run: @escaping @MainActor (Variant?) -> Void) {
      self.run = {
        run($0)
        loop.post {}
      }
    }
  }

  /// How long a bus may take to let us in, before those who wait for it go another way.
  private static let patience: Duration = .seconds(5)

  private let loop: EventLoop
  private var state: State = .unused

  package init(loop: EventLoop) { self.loop = loop }

  /// False if the session names no bus, which can be told without waiting.
  package nonisolated var mayExist: Bool { Self.address != nil }

  /// Gives our own name on the bus, such as `:1.42`, or nil if there is no bus.
  package func withName(_ use: @escaping @MainActor (String?) -> Void) {
    withConnection { use($0.map { String(cString: g_dbus_connection_get_unique_name($0.handle)) }) }
  }

  /// Calls a method. `finish` gets the tuple of results, or nil after any failure or 25 seconds.
  ///
  /// Unless `startsService`, a service that is not running is left so, and the call fails.
  package func call(
    _ method: String, on object: BusObject, with arguments: [Variant] = [],
    attaching file: MemoryFile? = nil, startsService: Bool = true,
    then finish: @escaping @MainActor (Variant?) -> Void = { _ in }
  ) {
    withConnection { [loop] connection in
      guard let connection else { return loop.post { finish(nil) } }
      let files = g_unix_fd_list_new()
      defer { g_object_unref(files) }
      _ = file?.withDescriptor { g_unix_fd_list_append(files, $0, nil) }
      let usualTimeout: Int32 = -1
      let tuple = Variant.tuple(arguments)
      defer { withExtendedLifetime(tuple) {} }
      g_dbus_connection_call_with_unix_fd_list(
        connection.handle, object.service, object.path, object.interface, method, tuple.handle, nil,
        startsService ? G_DBUS_CALL_FLAGS_NONE : G_DBUS_CALL_FLAGS_NO_AUTO_START, usualTimeout,
        file == nil ? nil : files, nil,
        { source, result, data in
          guard let data else { return }
          let reply = g_dbus_connection_call_with_unix_fd_list_finish(
            OpaquePointer(source), nil, result, nil)
          Unmanaged<Callback>.fromOpaque(data).takeRetainedValue().run(
            reply.map(Variant.init(taking:)))
        }, Unmanaged.passRetained(Callback(on: loop, finish)).toOpaque())
    }
  }

  /// Calls `receive` with the arguments of each such signal, or of those that begin with `first`.
  @discardableResult
  package func subscribe(
    to signal: String, of object: BusObject, first: String? = nil,
    _ receive: @escaping @MainActor (Variant) -> Void
  ) -> Subscription {
    let subscription = Subscription()
    withConnection { [loop] connection in
      guard let connection else { return }
      subscription.number = g_dbus_connection_signal_subscribe(
        connection.handle, object.service, object.interface, signal, object.path, first,
        G_DBUS_SIGNAL_FLAGS_NONE,
        { _, _, _, _, _, arguments, data in
          guard let data, let arguments else { return }
          Unmanaged<Callback>.fromOpaque(data).takeUnretainedValue().run(Variant(arguments))
        }, Unmanaged.passRetained(Callback(on: loop) { $0.map(receive) }).toOpaque(),
        { data in data.map { Unmanaged<Callback>.fromOpaque($0).release() } })
    }
    return subscription
  }

  package func cancel(_ subscription: Subscription) {
    withConnection { connection in
      guard let connection, subscription.number != 0 else { return }
      g_dbus_connection_signal_unsubscribe(
        connection.handle, exchange(&subscription.number, with: 0))
    }
  }

  /// Uses keep their order.
  private func withConnection(_ use: @escaping @MainActor (Connection?) -> Void) {
    switch state {
    case .settled(let connection): use(connection)
    case .connecting(let waiting): state = .connecting(waiting: waiting + [use])
    case .unused:
      state = .connecting(waiting: [use])
      connect()
    }
  }

  private func connect() {
    guard let address = Self.address else { return settle(nil) }
    let timer = loop.after(Self.patience) { self.settle(nil) }
    let flags = GDBusConnectionFlags(
      rawValue: G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT.rawValue
        | G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION.rawValue)
    loop.background {
      g_dbus_connection_new_for_address_sync(address, flags, nil, nil, nil)
        .map(Connection.init)
    } then: { [self] in
      loop.cancel(timer)
      settle(try? $0.get())
    }
  }

  private func settle(_ connection: Connection?) {
    if connection != nil { loop.serveGLib() }
    guard case .connecting(let waiting) = exchange(&state, with: .settled(connection)) else {
      return
    }
    for use in waiting { use(connection) }
  }

  /// Where `g_bus_get` would look, less its last resort of running `dbus-launch`.
  private nonisolated static var address: String? {
    if let stated = environmentValue("DBUS_SESSION_BUS_ADDRESS") {
      let others = stated.split(separator: ";").filter { !$0.hasPrefix("autolaunch:") }
      return others.isEmpty ? nil : others.joined(separator: ";")
    }
    guard let folder = environmentValue("XDG_RUNTIME_DIR"),
      let path = g_dbus_address_escape_value((folder + "/bus").systemText)
    else { return nil }
    defer { g_free(path) }
    return "unix:path=" + String(cString: path)
  }
}
