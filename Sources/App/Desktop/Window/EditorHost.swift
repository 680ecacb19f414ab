import BusKit
import Editor
import Features
import Ink
import POSIXKit
import X11Kit

/// Joins an editor to a window: events go in, and once a turn a frame comes out and is painted.
@MainActor final class EditorHost {
  /// Runs after any turn that built a scene.
  var onChange: () -> Void = {}
  /// Runs once the window has been painted, for whatever the first stroke does not need.
  var onShown: () -> Void = {}
  var onDrop: ([String]) -> Void = { _ in }
  var onCloseRequest: () -> Void = {}

  private let loop: EventLoop
  private let bus: SessionBus
  private let window: X11Window
  private let preferences: PreferenceStore
  private let state: WindowState
  private let editor: Editor
  private let painter = ScenePainter()
  private let readers: ScreenReaders
  private var cursors: Cursors
  private var settings: DesktopSettings
  private var wake: (time: Double, token: EventLoop.Token)?
  private var sceneNumber: Int = 0
  private var isDark = false
  private var isShown = false
  private var isExposed = false
  private var interruption: Interruption?

  init(_ context: WindowContext, clipboard: (any TextClipboard)?) {
    loop = context.loop
    bus = context.bus
    window = context.window
    preferences = context.preferences
    state = context.state
    settings = window.connection.settings
    editor = Editor(context.state, clipboard: clipboard)
    readers = ScreenReaders(context, editor: editor)
    cursors = Cursors(window: window)
    context.state.touchpad.touchpads = KernelTouchpads(
      loop: loop, jobs: context.state.jobs, send: editor.handle)
    followSettings()
  }

  /// Shows the window until `loop.stop()`, and returns what cut that short, if anything did.
  func run() -> Interruption? {
    loop.onTermination { [self] in interrupt(.signal($0)) }
    window.show(onEvent: { [self] in handle($0) }, paint: { [self] in finishTurn() })
    loop.run()
    editor.handle(.focusLost)
    return interruption
  }

  /// For a change that no input brings.
  func act(_ change: () -> Void) { editor.act(change) }

  /// In the window's pixels.
  var toolbarArea: Rect? { editor.toolbarArea }

  private func interrupt(_ cause: Interruption) {
    interruption = interruption ?? cause
    loop.stop()
  }

  private func handle(_ event: X11Event) {
    if case .focus(let isGained) = event { readers.isWindowActive = isGained }
    switch event {
    case .exposed(let area):
      isExposed = true
      painter.expose(area)
    case .resized: followSize()
    case .settingsChanged(let changed):
      settings = changed
      followSettings()
      followSize()
    case .closeRequested: editor.act(onCloseRequest)
    case .filesDropped(let paths): editor.act { onDrop(paths) }
    case .connectionLost: interrupt(.connectionLost)
    default: if let input = Input(event) { editor.handle(input) }
    }
  }

  private func followSettings() {
    editor.handle(
      .desktopSettings(textScale: settings.textScale, reducesMotion: settings.prefersReducedMotion))
    let least = Layout.smallestWindow * settings.scale
    let screen = window.connection.screenSize
    window.setMinimumSize(
      width: min(Int(least.x), screen.width), height: min(Int(least.y), screen.height))
  }

  private func followSize() {
    if state.chrome == .docked {
      preferences.current.windowSize = window.bounds.farCorner / settings.scale
    }
    editor.handle(.resized(window.bounds, scale: settings.scale))
  }

  /// Returns whether there is more to do at once.
  private func finishTurn() -> Bool {
    let frame = editor.endTurn(at: uptime())
    let isNewScene = frame.sceneNumber != sceneNumber
    if isNewScene {
      sceneNumber = frame.sceneNumber
      followTheme()
      onChange()
    }
    let isUnfinished = painter.update(
      to: frame, theme: Theme.chosen(isDark: isDark, isHighContrast: settings.prefersHighContrast),
      window: window.bounds)
    if isExposed { painter.present(frame, in: window) }
    if isNewScene {
      window.textEntry = frame.textTarget.map {
        TextEntry(id: $0.id, caret: $0.caret, isSecret: $0.isSecret)
      }
    }
    readers.follow(frame)
    scheduleWake()
    guard isExposed else { return false }
    cursors.show(frame.cursor, scale: frame.scene.scale)
    if isShown { return isUnfinished }
    isShown = true
    window.setIcon(AppIcon.images)
    PortalAppearance(on: bus, for: window.connection)
    readers.startListening()
    editor.act(onShown)
    return true
  }

  private func followTheme() {
    let choice = preferences.current.theme
    let wantsDark = choice == .desktop ? settings.prefersDark : choice == .dark
    guard wantsDark != isDark else { return }
    isDark = wantsDark
    window.setDarkFrame(isDark)
  }

  /// A timer runs only while the editor has something due.
  private func scheduleWake() {
    let due = editor.nextWake
    guard due != wake?.time else { return }
    loop.cancel(wake?.token)
    wake = due.map {
      ($0, loop.after(.milliseconds(max($0 - uptime(), 0))) { [self] in wake = nil })
    }
  }
}
