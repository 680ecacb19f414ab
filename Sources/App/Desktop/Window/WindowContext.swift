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
    self.loop = loop
    bus = SessionBus(loop: loop)
    let connection = try X11Connection(loop: loop)
    let wanted = preferences.windowSize * connection.settings.scale
    let screen = connection.screenSize
    window = try X11Window(
      connection, title: title.text, className: "Nibline", width: min(Int(wanted.x), screen.width),
      height: min(Int(wanted.y), screen.height))
    state = WindowState(size: window.bounds, scale: connection.settings.scale) { loop.post {} }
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
