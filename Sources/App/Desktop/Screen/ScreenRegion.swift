import Document
import Editor
import Features
import Ink
import POSIXKit
import X11Kit

/// Freezes the screen, and lets the user drag out a part of it. Nil if they cancel.
@MainActor package func captureScreenRegion() throws -> Drawing? {
  let loop = EventLoop()
  let connection = try X11Connection(loop: loop)
  let area = connection.screenBounds
  let context = try WindowContext(
    over: area, on: connection, loop: loop, hasAlpha: false, preferences: PreferenceWriter().loaded)
  var result: Result<Picture?, any Error>?
  Screenshots(context).take(of: area) { result = $0 }
  loop.run { result != nil }
  guard let screen = try result?.get() else { return nil }

  Language.start()
  defer { Language.stop() }
  var chosen: Drawing?
  RegionPicker.show(screen, in: context.state, preferences: context.preferences) {
    chosen = $0
    loop.stop()
  }
  let cover = ScreenCover(context.window)
  // What it shows is no longer the screen.
  cover.onScreenChange = { if connection.screenBounds != area { loop.stop() } }
  let host = EditorHost(context, clipboard: nil)
  cover.takeInput()
  let interruption = host.run()
  cover.hide()
  context.window.hide()
  if let interruption { throw WindowProblem(description: interruption.description) }
  return chosen
}
