import BusKit
import CairoKit
import Editor
import Formats
import Ink
import POSIXKit
import X11Kit

/// What any of our windows stands on: the loop, the X window, and the owners that features share.
@MainActor struct Stand {
  let loop: EventLoop
  let bus: SessionBus
  let window: X11Window
  let workspace: Workspace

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
    workspace = Workspace(preferences: preferences) { loop.post {} }
  }

  /// A log that says so in the window if it cannot be written.
  func makeLog() -> RecoveryLog {
    let report: @MainActor @Sendable (String) -> Void = { [notices = workspace.notices] in
      notices.warn([$0])
    }
    return RecoveryLog(onProblem: { [loop] problem in loop.post { report(problem) } })
  }
}
