import Document
import Editor
import Features
import Ink
import POSIXKit
import X11Kit

/// The window that draws over all others, from launch to exit.
///
/// Under a compositor it is clear. With none it shows a still of the screen while it takes the
/// pen, and is off the screen while it lets clicks through.
@MainActor final class ScreenWindow: @MainActor ScreenActions {
  /// The time, in ms, for others to paint what the window hid. X has no word that they have.
  private static let repaintTime: Double = 150

  private let preferences = PreferenceWriter()
  private let context: WindowContext
  private let service: X11Service
  private let cover: ScreenCover
  private let clipboard: WindowClipboard
  private let host: EditorHost
  private let screenshots: Screenshots
  private lazy var screen = ScreenRoom(in: state, preferences: context.preferences, actions: self)

  private var area: Rect
  private var still: Picture?
  private var isDrawing = false
  /// When the window last left the screen, if it is off it. At launch that was long ago.
  private var hiddenAt: Double? = -.infinity
  private var isCapturing = false
  private var forDraw: Drawing?

  private var state: WindowState { context.state }
  private var connection: X11Connection { context.window.connection }

  init(_ connection: X11Connection, loop: EventLoop, service: X11Service) throws {
    Language.start()
    self.service = service
    area = connection.monitorUnderPointer
    context = try WindowContext(
      over: area, on: connection, loop: loop, hasAlpha: connection.hasCompositor,
      preferences: preferences.loaded)
    cover = ScreenCover(context.window)
    clipboard = WindowClipboard(
      window: context.window, jobs: context.state.jobs, notices: context.state.notices)
    host = EditorHost(context, clipboard: clipboard)
    screenshots = Screenshots(context)
  }

  /// Returns the screen with its marks, if they are to go to Draw.
  func run() throws(WindowProblem) -> Drawing? {
    service.onOrder = { [self] name in host.act { ScreenOrder(rawValue: name).map(obey) } }
    cover.onScreenChange = { [self] in host.act(followScreen) }
    host.onChange = { [self] in
      preferences.follow(context.preferences, on: context.loop, jobs: state.jobs)
      if !isDrawing, hiddenAt == nil { cover.passInput(sparing: host.toolbarArea) }
    }
    resume()
    let interruption = host.run()
    cover.hide()
    service.resign()
    Language.stop()
    state.jobs.shutDown()
    preferences.finish(with: context.preferences.current)
    if let interruption { throw WindowProblem(description: interruption.description) }
    clipboard.handOver()
    return forDraw
  }

  private func obey(_ order: ScreenOrder) {
    switch order {
    case .draw: resume()
    case .toggle: if isDrawing { letClicksThrough() } else { resume() }
    case .clear: screen.clear()
    case .quit: quit()
    }
  }

  // MARK: Taking the pen, and letting go

  func resume() {
    isDrawing = true
    screen.show(isDrawing: true)
    guard !isCapturing else { return }
    let isTransparent = cover.isTransparent
    if !isTransparent, let wait = hiddenAt.map({ $0 + Self.repaintTime - uptime() }), wait > 0 {
      context.loop.after(.milliseconds(wait)) { [self] in if isDrawing { host.act(resume) } }
      return
    }
    // Ink stays on the monitor that it was drawn on.
    if !screen.hasInk || !connection.screenBounds.contains(area), hiddenAt != nil || isTransparent {
      area = connection.monitorUnderPointer
      cover.move(to: area)
    }
    if hiddenAt.take() != nil {
      still = isTransparent ? nil : screenshots.still(of: area)
      screen.lay(over: still)
    }
    cover.takeInput()
  }

  func letClicksThrough() {
    isDrawing = false
    screen.show(isDrawing: false)
    if still == nil, cover.isTransparent { cover.passInput() } else { hide() }
  }

  func quit() {
    cover.hide()
    service.resign()
    context.loop.stop()
  }

  private func hide() {
    cover.hide()
    hiddenAt = hiddenAt ?? uptime()
  }

  private func followScreen() {
    let monitor = connection.monitor(at: area.center)
    let isTransparent = cover.isTransparent
    guard monitor != area || still == nil && !isTransparent else { return }
    area = monitor
    cover.move(to: area)
    if still != nil || !isTransparent { hide() }
    if isDrawing { resume() }
  }

  // MARK: The screen with its marks

  func copy() {
    capture { [self] drawing in
      let pixelSize = drawing.underlays.first?.transform.scale ?? 1
      clipboard.copy(Snapshot(drawing, displayScale: 1 / pixelSize), background: nil)
      state.notices.post(Notice(tr("Copied the screen with its marks")))
    }
  }

  func takeToDraw() {
    capture { [self] drawing in
      forDraw = drawing
      quit()
    }
  }

  /// The window is blank meanwhile. It takes no input either, since the desktop may ask a question.
  private func capture(then use: @escaping (Drawing) -> Void) {
    if let still { return use(screen.drawing(over: still)) }
    guard !exchange(&isCapturing, with: true) else { return }
    let own = screenshots.usesPortal ? [] : cover.opaquePixels
    if screenshots.usesPortal { cover.passInput() }
    context.window.isBlank = true
    read(until: uptime() + 3000, without: own) { [self] result in
      context.window.isBlank = false
      isCapturing = false
      host.act {
        if isDrawing { resume() }
        switch result {
        case .success(let picture): picture.map(screen.drawing).map(use)
        case .failure(let error): state.notices.post(Notice(Wording(verbatim: "\(error)"), .error))
        }
      }
    }
  }

  /// A busy compositor may still show the marks and the toolbar, so it gets more time.
  private func read(
    until deadline: Double, without own: [(index: Int, color: UInt32)],
    then finish: @escaping (Result<Picture?, any Error>) -> Void
  ) {
    context.loop.after(.milliseconds(Self.repaintTime)) { [self] in
      screenshots.take(of: area) { [self] result in
        let pixels = (try? result.get())?.pixels ?? []
        let shown = own.count { $0.index < pixels.count && pixels[$0.index] == $0.color }
        guard uptime() < deadline, shown * 10 > own.count * 9 else { return finish(result) }
        read(until: deadline, without: own, then: finish)
      }
    }
  }
}
