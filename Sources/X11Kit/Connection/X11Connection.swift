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
    (self.display, self.loop) = (display, loop)
    screen = XDefaultScreen(display)
    root = XDefaultRootWindow(display)
    atoms = Atoms(display: display)
    survive(display, noting: Unmanaged.passUnretained(self).toOpaque())
  }

  deinit { if !isLost { XCloseDisplay(display) } }

  /// What the desktop prefers. Once this is read, the window gets an event for each change.
  package var settings: DesktopSettings { settingsWatcher.settings }

  /// The size of all monitors together.
  package var screenSize: (width: Int, height: Int) {
    (Int(XDisplayWidth(display, screen)), Int(XDisplayHeight(display, screen)))
  }

  /// Calls `body` for the events that have arrived, but not for those that arrive meanwhile, so
  /// that a flood cannot put off painting.
  func drain(_ body: (inout XEvent) -> Void) {
    var event = XEvent()
    for _ in 0..<XEventsQueued(display, QueuedAfterReading) {
      guard !isLost, XQLength(display) > 0 else { return }
      XNextEvent(display, &event)
      body(&event)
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

  func notifyListener(of event: XEvent) { listeners[event.xany.window]?(event) }

  /// A window that is never shown, to own or receive a selection.
  func makeHiddenWindow(_ listener: @escaping @MainActor (XEvent) -> Void) -> Window {
    let window = XCreateSimpleWindow(display, root, 0, 0, 1, 1, 0, 0, 0)
    listen(to: window, mask: PropertyChangeMask, listener)
    return window
  }

  /// Sends a client message of up to five numbers.
  func send(_ type: AtomName, _ numbers: [UInt], to window: Window) {
    let data = (numbers + [0, 0, 0, 0, 0]).map { Int(bitPattern: $0) }
    var event = XEvent()
    event.xclient.type = ClientMessage
    event.xclient.window = window
    event.xclient.message_type = atoms[type]
    event.xclient.format = 32
    event.xclient.data.l = (data[0], data[1], data[2], data[3], data[4])
    XSendEvent(display, window, False, NoEventMask, &event)
  }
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
