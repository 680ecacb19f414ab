import CX11

/// Tells the window manager when each new size has been painted, by `_NET_WM_SYNC_REQUEST`. It
/// then resizes no faster than frames come, and a compositor never shows a half-painted window.
@MainActor final class ResizeSync {
  private let connection: X11Connection
  private let counter: XSyncCounter
  /// The value that the window manager waits for, before and after the new size has come.
  private var requested: XSyncValue?
  private var due: XSyncValue?

  /// Nil on a server that has no counters.
  init?(connection: X11Connection, window: Window) {
    var major: Int32 = 0
    var minor: Int32 = 0
    guard XSyncInitialize(connection.display, &major, &minor) != 0 else { return nil }
    self.connection = connection
    counter = XSyncCreateCounter(connection.display, XSyncValue())
    connection.setProperty(
      connection.atoms[.syncCounter], of: window, type: .cardinalType, numbers: [counter])
  }

  func noteRequest(low: Int, high: Int) {
    requested = XSyncValue(hi: Int32(truncatingIfNeeded: high), lo: UInt32(truncatingIfNeeded: low))
  }

  func noteConfigured() {
    due = requested ?? due
    requested = nil
  }

  func notePainted() {
    guard let due, !connection.isLost else { return }
    XSyncSetCounter(connection.display, counter, due)
    self.due = nil
  }
}
