import Accessible
import Ink

/// The whole window without a display. It only wires the owners together, one way round:
/// input changes state, layout runs, a pure function gives the scene, and a frame goes out.
///
/// Each turn, its owner passes on the input, calls `endTurn(at:)`, and paints the frame.
package final class Editor {
  private let workspace: Workspace
  private let features: [any Feature]
  private let pointer: PointerRouter
  private let keys: KeyRouter
  private var window: (size: Rect, scale: Double)
  private var textScale: Double = 1
  /// Nil once anything but a quiet move has happened.
  private var built: Scene? {
    didSet { if built == nil { hasChanged = true } }
  }
  /// The last one built, however much has happened since.
  private var latest: Scene?
  private var sceneNumber: Int = 0
  private var textTarget: TextTarget?
  private var cursor: Cursor = .named("default")
  private var hasMovedQuietly = false
  /// Whether anything else has happened in this turn. `built` cannot tell, as the next input builds it.
  private var hasChanged = true
  /// When there is next something to do without input. Nil lets the program sleep.
  package private(set) var nextWake: Double?

  /// Whether anyone reads `accessibleTree`.
  package var isNarrated = false { didSet { built = nil } }

  /// Without `services` it has no features, and shows only its popups.
  package init(workspace: Workspace, services: Services?, size: Rect, scale: Double) {
    self.workspace = workspace
    window = (size, scale)
    features = services.map { makeFeatures(in: workspace, services: $0) } ?? []
    pointer = PointerRouter(
      focus: workspace.focus, popups: workspace.popups, notices: workspace.notices)
    let text = TextRouter(
      board: workspace.board, focus: workspace.focus, popups: workspace.popups,
      notices: workspace.notices, clipboard: services?.clipboard)
    keys = KeyRouter(workspace: workspace, pointer: pointer, text: text, features: features)
    workspace.board.onLoad = { [features, notices = workspace.notices] in
      notices.withdrawProblems()
      for feature in features { feature.drawingWasReplaced() }
    }
  }

  /// Input that needs no scene builds none, so the window can be mapped before any font is loaded.
  package func handle(_ input: Input) {
    switch input {
    case .pointer(let input):
      // A drag on the paper is the board's, so it needs no fresh scene before the turn ends.
      if pointer.handle(input, in: pointer.isOnPaper ? latest ?? scene : scene) {
        hasMovedQuietly = true
        return
      }
    case .crossing(let position): pointer.hover(at: position, in: scene)
    case .scroll(let notches, let position, let modifiers):
      pointer.wheel(at: position, in: scene)?.scroll(by: notches, modifiers: modifiers)
    case .pinch(let factor, let step, let position):
      pointer.wheel(at: position, in: scene)?.pinch(by: factor, step: step)
    case .deviceRemoved(let device): pointer.deviceRemoved(device)
    case .keyDown(let shortcut): keys.press(shortcut, in: scene, commands: commands)
    case .keyUp(let key): keys.release(key)
    case .text(let text): keys.text.type(text, in: scene)
    case .focusLost: pointer.focusLost()
    case .resized(let size, let scale): window = (size, scale)
    case .wishes(let textScale, let reducesMotion):
      self.textScale = textScale
      workspace.drawer.slides = !reducesMotion
      workspace.notices.sweeps = !reducesMotion
    }
    built = nil
  }

  /// For input that the desktop deals with, such as a dropped file.
  package func act(_ change: () -> Void) {
    change()
    built = nil
  }

  /// Does what assistive software asks of a node of `accessibleTree`, and returns whether it could.
  package func perform(_ request: AccessibleRequest, on id: AccessibleNode.ID) -> Bool {
    guard !pointer.isHeld else { return false }
    defer { built = nil }
    let router = AssistRouter(workspace: workspace, text: keys.text) { [self] in
      built = nil
      return scene
    }
    return router.perform(request, on: id)
  }

  /// The window as a screen reader finds it. `isActive` tells whether it has the keyboard.
  package func accessibleTree(title: String, isActive: Bool) -> AccessibleTree {
    Narration(scene: scene, workspace: workspace).tree(title: title, isActive: isActive)
  }

  /// Every turn builds the scene afresh, so nothing has to say that it has changed. The exception
  /// keeps the pen quick: a turn with nothing but more ink, or more of the same hover.
  package func endTurn(at time: Double) -> Frame {
    workspace.board.paceNudges(at: time)
    let isQuiet = exchange(&hasMovedQuietly, with: false) || workspace.board.isInking
    let hasResults = workspace.jobs.deliver()
    var isDue: Bool { time >= nextWake ?? .infinity }
    if isDue, workspace.board.isInking {
      workspace.board.settle()
      for feature in features { feature.followInk(at: time) }
      nextWake = earliestWake
    }
    let isRebuilt = !isQuiet || hasResults || hasChanged || isDue
    if isRebuilt {
      built = nil
      layOut()
      for owner in timed { owner.advance(to: time) }
      nextWake = earliestWake
      hasChanged = false
    }
    let scene = scene
    for board in scene.boards { board.settle() }
    if isRebuilt || !workspace.board.isInking { cursor = pointer.cursor(in: scene) }
    return Frame(
      scene: scene, sceneNumber: sceneNumber, boards: scene.boards.map { $0.takeFrame() },
      cursor: cursor, textTarget: textTarget)
  }

  private var timed: [any Timed] { [workspace.drawer, workspace.notices, pointer] + features }

  private var earliestWake: Double? {
    (timed.map(\.nextWake) + [workspace.board.nudgesDue]).compactMap { $0 }.min()
  }

  private var scene: Scene {
    if let built { return built }
    let scene = Scene(
      of: workspace, features: features, commands: commands, layout: layOut(),
      isNarrated: isNarrated)
    let shown = scene.showing(
      pointer.hover, pressed: pointer.pressed(in: scene), focus: workspace.focus)
    built = shown
    latest = shown
    textTarget = keys.text.target(in: shown)
    sceneNumber += 1
    return shown
  }

  var commands: CommandSet {
    CommandSet(of: features, board: workspace.board, popups: workspace.popups)
  }

  @discardableResult
  private func layOut() -> Layout {
    let layout = Layout(
      size: window.size, scale: window.scale, textScale: textScale,
      drawerWidth: workspace.drawer.width)
    pointer.followPopups()
    workspace.board.settle()
    workspace.popups.layOut(in: layout)
    for feature in features { feature.layOut(in: layout) }
    return layout
  }
}
