import CairoKit
import Editor
import Ink
import POSIXKit
import X11Kit

/// Joins an editor to a window: events go in, and once a turn effects and pixels come out.
@MainActor final class Shell {
  let loop: EventLoop
  let window: X11Window
  let editor: Editor
  let pages: PageCache

  var onEffect: (Effect) -> Void = { _ in }
  /// Runs on every turn, after the effects and before painting.
  var onTurn: () -> Void = {}
  /// Runs once the window has been painted, for whatever the first stroke does not need.
  var onShown: () -> Void = {}
  var onDrop: ([String]) -> Void = { _ in }
  var onCloseRequest: () -> Void = {}

  private let painter: ScenePainter
  private var cursors: Cursors
  private var settings: DesktopSettings
  private let launch: ContinuousClock.Instant = .now
  private var wake: (time: Double, token: EventLoop.Token)?
  private var isTurnUnderWay = false
  private var isShown = false
  private var isExposed = false
  private var interruption: Interruption?

  init(title: String, preferences: Preferences) throws {
    TextLayout.startLoadingFonts()
    loop = EventLoop()
    let connection = try X11Connection(loop: loop)
    settings = connection.settings
    let (wanted, screen) = (preferences.windowSize * settings.scale, connection.screenSize)
    window = try X11Window(
      connection, title: title, className: "Nibline", width: min(Int(wanted.x), screen.width),
      height: min(Int(wanted.y), screen.height))
    editor = Editor(preferences: preferences, size: window.bounds, scale: settings.scale)
    pages = PageCache(loop: loop)
    painter = ScenePainter(editor: editor, pages: pages)
    cursors = Cursors(window: window)
    pages.onProblem = { [editor] in editor.post(Notice($0, .error)) }
    limitSize()
  }

  /// Shows the window until `loop.stop()`, and returns what cut that short, if anything did.
  func run() -> Interruption? {
    loop.onTermination { [self] in interrupt(.signal($0)) }
    window.show(onEvent: { [self] in handle($0) }, paint: { [self] in finishTurn() })
    loop.run()
    editor.finishWork()
    return interruption
  }

  private var now: Double { (ContinuousClock.now - launch) / .milliseconds(1) }

  private func interrupt(_ cause: Interruption) {
    interruption = interruption ?? cause
    loop.stop()
  }

  private func limitSize() {
    let (least, screen) = (
      Preferences.smallestWindow * settings.scale, window.connection.screenSize
    )
    window.setMinimumSize(
      width: min(Int(least.x), screen.width), height: min(Int(least.y), screen.height))
  }

  /// Brings the editor's clock up to date, once a turn.
  func startTurn() {
    if !isTurnUnderWay { editor.advance(to: now) }
    isTurnUnderWay = true
  }

  private func handle(_ event: X11Event) {
    startTurn()
    switch event {
    case .pointer(let pointer): editor.take(pointer)
    case .key(let key): editor.take(key)
    case .text(let text): editor.type(text)
    case .scroll(let scroll):
      editor.scroll(by: scroll.clicks, at: scroll.position, modifiers: Modifiers(scroll.modifiers))
    case .pinch(let pinch): editor.pinch(by: pinch.factor, step: pinch.step, at: pinch.position)
    case .deviceRemoved(let id): editor.deviceRemoved(id)
    case .exposed(let area):
      isExposed = true
      painter.invalidate(area)
    case .resized: editor.resize(to: window.bounds, scale: settings.scale)
    case .focus(let isGained): if !isGained { editor.focusLost() }
    case .closeRequested: onCloseRequest()
    case .filesDropped(let paths): onDrop(paths)
    case .connectionLost: interrupt(.connectionLost)
    case .settingsChanged(let changed):
      settings = changed
      limitSize()
      editor.resize(to: window.bounds, scale: settings.scale)
    }
  }

  /// Returns whether there is more to do at once.
  private func finishTurn() -> Bool {
    startTurn()
    defer { isTurnUnderWay = false }
    let effects = editor.endTurn()
    for effect in effects { onEffect(effect) }
    onTurn()

    let isDark =
      editor.preferences.theme == .desktop
      ? settings.prefersDark : editor.preferences.theme == .dark
    if painter.theme.isDark != isDark {
      painter.theme = isDark ? .dark : .light
      window.setDarkFrame(isDark)
    }
    let isUnfinished = painter.update()
    if isExposed { painter.present(in: window) }
    window.textEntry = editor.typingPlace.map {
      TextEntry(id: $0.id, caret: $0.caret, isSecret: $0.isSecret)
    }
    scheduleWake()
    guard isExposed else { return !effects.isEmpty }
    cursors.show(editor.cursor, scale: editor.scale)
    if isShown { return isUnfinished || !effects.isEmpty }
    isShown = true
    window.setIcon(AppIcon.images)
    onShown()
    return true
  }

  /// A timer runs only while the editor has something due.
  private func scheduleWake() {
    let due = editor.nextWake
    guard due != wake?.time else { return }
    loop.cancel(wake?.token)
    wake = due.map { ($0, loop.after(.milliseconds(max($0 - now, 0))) { [self] in wake = nil }) }
  }
}

/// Why the program had to stop without being asked to quit.
enum Interruption: CustomStringConvertible {
  case signal(Int32)
  case connectionLost

  var description: String {
    switch self {
    case .signal(let number): "stopped by signal \(number)"
    case .connectionLost: "lost the connection to the X server"
    }
  }
}

/// The window ended early, as the one line that the user sees.
package struct WindowProblem: Error, CustomStringConvertible {
  package let description: String
}
