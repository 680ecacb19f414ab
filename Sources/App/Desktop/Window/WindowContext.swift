import BusKit
import CairoKit
import Editor
import Features
import Formats
import Ink
import POSIXKit
import X11Kit

/// What each of the program's windows has: the loop, the X window, and the state that it shows.
@MainActor struct WindowContext {
  let loop: EventLoop
  let bus: SessionBus
  let window: X11Window
  let state: WindowState
  let preferences: PreferenceStore

  init(title: Wording, preferences: Preferences) throws {
    TextLayout.startLoadingFonts()
    let loop = EventLoop()
    let connection = try X11Connection(loop: loop)
    let wanted = preferences.windowSize * connection.settings.scale
    let screen = connection.screenSize
    let frame = Rect(
      width: min(wanted.x, Double(screen.width)), height: min(wanted.y, Double(screen.height)))
    let window = try X11Window(connection, title: title.text, className: "Nibline", frame: frame)
    self.init(window, loop: loop, preferences: preferences)
  }

  /// An overlay on an area of the screen.
  init(
    over area: Rect, on connection: X11Connection, loop: EventLoop, hasAlpha: Bool,
    preferences: Preferences
  ) throws {
    TextLayout.startLoadingFonts()
    let window = try X11Window(
      connection, title: tr("Nibline").text, className: "Nibline", frame: area, isOverlay: true,
      hasAlpha: hasAlpha)
    self.init(window, loop: loop, preferences: preferences)
  }

  private init(_ window: X11Window, loop: EventLoop, preferences: Preferences) {
    self.loop = loop
    self.window = window
    bus = SessionBus(loop: loop)
    let scale = window.connection.settings.scale
    state = WindowState(size: window.bounds, scale: scale) { loop.post {} }
    self.preferences = PreferenceStore(preferences)
  }

  /// A log that says so in the window if it cannot be written.
  func makeLog() -> RecoveryLog {
    let report: @MainActor @Sendable (String) -> Void = { [notices = state.notices] in
      notices.warn([$0])
    }
    return RecoveryLog(onProblem: { [loop] problem in loop.post { report(problem) } })
  }
}
