import CX11
import POSIXKit

/// Why there can be no window, as the one line that the user sees.
package struct DisplayProblem: Error, Equatable, CustomStringConvertible {
  package let description: String
}

/// The connection to the X server. A request that the server refuses has no effect, and no more.
@MainActor package final class X11Connection {
  nonisolated(unsafe) let display: OpaquePointer
  let loop: EventLoop
  let screen: Int32
  let root: Window
  let atoms: Atoms
  var clock: ServerClock = ServerClock()
  /// Once this is set Xlib's buffer never empties, so requests must stop.
  nonisolated(unsafe) var isLost: Bool = false
  var onSettingsChange: (@MainActor (DesktopSettings) -> Void)?
  /// Runs when a window comes or goes, once `settings` has had us listen to the root.
  var onClientListChange: (@MainActor () -> Void)?
  /// The same for a change of monitors.
  var onScreenChange: (@MainActor () -> Void)?
  private lazy var settingsWatcher: SettingsWatcher = SettingsWatcher(connection: self)
  private var listeners: [Window: @MainActor (XEvent) -> Void] = [:]

  /// Connects to `$DISPLAY`.
  package init(loop: EventLoop) throws(DisplayProblem) {
    guard let display = XOpenDisplay(nil) else {
      let name = String(cString: XDisplayName(nil))
      throw DisplayProblem(
        description: name.isEmpty
          ? "no display: DISPLAY is not set" : "cannot open the display \(name)")
    }
    self.display = display
    self.loop = loop
    screen = XDefaultScreen(display)
    root = XDefaultRootWindow(display)
    atoms = Atoms(display: display)
    survive(display, noting: Unmanaged.passUnretained(self).toOpaque())
  }

  deinit { if !isLost { XCloseDisplay(display) } }

  /// What the desktop prefers. Once this is read, the window gets an event for each change.
  package var settings: DesktopSettings { settingsWatcher.settings }

  /// Counts towards `settings`.
  package var portalPreferences: DesktopSettings.PortalPreferences {
    get { settingsWatcher.portalPreferences }
    set { settingsWatcher.portalPreferences = newValue }
  }

  /// The size of all monitors together.
  package var screenSize: (width: Int, height: Int) {
    (Int(XDisplayWidth(display, screen)), Int(XDisplayHeight(display, screen)))
  }

  /// Calls `take` for the events that have arrived, but not for those that arrive meanwhile, so
  /// that a flood cannot put off painting. An event that it refuses is left for the next time.
  func drain(_ take: (inout XEvent) -> Bool) {
    var event = XEvent()
    for _ in 0..<XEventsQueued(display, QueuedAfterReading) {
      guard !isLost, XQLength(display) > 0 else { return }
      XNextEvent(display, &event)
      guard take(&event) else {
        XPutBackEvent(display, &event)
        return
      }
    }
  }

  /// Takes the first client message of one of these types out of the queue, if any has arrived.
  func takeMessage(_ types: [AtomName], into event: inout XEvent) -> Bool {
    withUnsafePointer(to: types.map { atoms[$0] }) { wanted in
      let argument = UnsafeMutableRawPointer(mutating: wanted).assumingMemoryBound(to: CChar.self)
      return XCheckIfEvent(display, &event, isWantedMessage, argument) == True
    }
  }

  /// Sends what is buffered, and tells whether events wait in Xlib's queue, unseen by `poll`.
  func flush() -> Bool {
    XFlush(display)
    return XQLength(display) > 0
  }

  /// Has `notifyListener` pass the events of `window` to `listener`.
  func listen(to window: Window, mask: Int, _ listener: @escaping @MainActor (XEvent) -> Void) {
    XSelectInput(display, window, mask)
    listeners[window] = listener
  }

  func stopListening(to window: Window) {
    if listeners.removeValue(forKey: window) != nil { XSelectInput(display, window, NoEventMask) }
  }

  func notifyListener(of event: XEvent) {
    listeners[event.xany.window]?(event)
    if event.type == PropertyNotify, event.xproperty.atom == atoms[.clientList] {
      onClientListChange?()
    }
    if event.type == ConfigureNotify, event.xconfigure.window == root { onScreenChange?() }
  }

  /// A window that is never shown, to own or receive a selection.
  func makeHiddenWindow(_ listener: @escaping @MainActor (XEvent) -> Void) -> Window {
    let window = XCreateSimpleWindow(display, root, 0, 0, 1, 1, 0, 0, 0)
    listen(to: window, mask: PropertyChangeMask, listener)
    return window
  }

  /// Sends a client message of up to five numbers.
  func send(_ type: AtomName, _ numbers: [UInt], to window: Window) {
    var event = message(type, numbers, about: window)
    XSendEvent(display, window, False, NoEventMask, &event)
  }

  func tellWindowManager(_ type: AtomName, _ numbers: [UInt], about window: Window) {
    var event = message(type, numbers, about: window)
    XSendEvent(display, root, False, SubstructureNotifyMask | SubstructureRedirectMask, &event)
  }

  private func message(_ type: AtomName, _ numbers: [UInt], about window: Window) -> XEvent {
    let data = (numbers + [0, 0, 0, 0, 0]).map { Int(bitPattern: $0) }
    var event = XEvent()
    event.xclient.type = ClientMessage
    event.xclient.window = window
    event.xclient.message_type = atoms[type]
    event.xclient.format = 32
    event.xclient.data.l = (data[0], data[1], data[2], data[3], data[4])
    return event
  }
}

private func isWantedMessage(
  _: OpaquePointer?, event: UnsafeMutablePointer<XEvent>?, types: XPointer?
) -> Int32 {
  guard let event = event?.pointee, event.type == ClientMessage, let types else { return False }
  return UnsafeRawPointer(types).load(as: [Atom].self).contains(event.xclient.message_type)
    ? True : False
}

/// Replaces Xlib's handlers, which print and exit.
private func survive(_ display: OpaquePointer, noting connection: UnsafeMutableRawPointer) {
  XSetErrorHandler { _, _ in 0 }
  XSetIOErrorHandler { _ in 0 }
  XSetIOErrorExitHandler(
    display,
    { _, connection in
      guard let connection else { return }
      Unmanaged<X11Connection>.fromOpaque(connection).takeUnretainedValue().isLost = true
    }, connection)
}
