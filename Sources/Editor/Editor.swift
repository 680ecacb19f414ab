import Document
import Formats
import Ink

/// The whole window without a display: input goes in, and a scene and effects come out.
///
/// Each turn, its owner calls `advance(to:)`, passes on the input, calls `endTurn()`, carries out
/// the effects, and paints the scene.
package final class Editor {
  package let board = Board()
  package var preferences: Preferences
  /// The file that the drawing came from or was last saved to.
  package private(set) var path: String?
  /// What the export panel offers.
  package var exportFormats: [FileFormat] = []
  package var signatures: [SavedSignature] = [] { didSet { invalidateScene() } }
  /// The window's size in pixels, and the pixels in one unit of layout.
  package private(set) var size: Rect
  package private(set) var scale: Double
  /// Counts the scenes built, so that an unchanged one need not be compared.
  package private(set) var sceneNumber: Int = 0
  /// Milliseconds from any fixed moment.
  package private(set) var now: Double = 0

  /// The panes' smoothers; none means Draw.
  private(set) var smoothings: [Smoothing] = []
  var lab = LabState()
  var drawer = Drawer()
  var notices: [Notice] = []
  var lastNoticeID: Int = 0
  private(set) var popups: [any Popup] = []

  var contact: Contact?
  var penWatch = PenWatch()
  var batch: [Sample] = []
  var hovered: Hover?
  var focusID: String?
  /// The focus ring shows only once the keyboard has moved it.
  var showsFocus = false
  var isSpaceHeld = false

  private var effects: [Effect] = []
  private var builtScene: Scene?

  package init(preferences: Preferences, size: Rect, scale: Double) {
    (self.preferences, self.size, self.scale) = (preferences, size, scale)
    board.pens = preferences.pens
    board.load(Drawing(paper: preferences.paper), isSaved: true)
    show(preferences.view)
  }

  /// Everything in the window, back to front.
  package var scene: Scene {
    if let builtScene { return builtScene }
    let scene = buildScene()
    builtScene = scene
    sceneNumber += 1
    return scene
  }

  package var isSigning: Bool { board.drawing.backdrop != nil }

  /// An emptied drawing that never had a file leaves nothing to lose.
  package var hasUnsavedWork: Bool {
    board.history.isModified && (hasInk || path != nil) || board.typing?.draft != nil
  }

  package var cursor: Cursor {
    if board.isPanning { return .named("grabbing") }
    switch hovered.flatMap({ scene[$0.id] })?.behavior {
    case .pane(let board, _):
      if isSpaceHeld { return Tool.pan.cursor }
      return board.hoverPosition.flatMap(board.grip)?.cursor ?? board.tool.cursor
    case .edit: return .named("text")
    default: return .named("default")
    }
  }

  // MARK: Turns

  /// When `advance(to:)` next has something to do. Nil lets the program sleep.
  package var nextWake: Double? {
    let frame: Double = 16
    if drawer.isSliding || board.replay?.isPlaying == true { return now + frame }
    return notices.reduce(hovered?.tooltipDue) { earliest, notice in
      notice.nextWake.map { min($0, earliest ?? $0) } ?? earliest
    }
  }

  package func advance(to time: Double) {
    let (elapsed, isDue) = (time - now, nextWake != nil)
    now = time
    guard isDue else { return }
    if drawer.advance(by: elapsed) { invalidateScene() }
    if board.advanceReplay(by: elapsed * lab.replaySpeed) { invalidateScene() }
    if hovered?.advance(to: time) == true { invalidateScene() }
    for index in notices.indices.reversed() where notices[index].advance(to: time) {
      if notices[index].hasExpired { notices.remove(at: index) }
      invalidateScene()
    }
  }

  /// Finishes with this turn's input, and returns what the editor cannot do by itself.
  package func endTurn() -> [Effect] {
    flushBatch()
    preferences.pens = board.pens
    if !board.isInking { requestFigures() }
    defer { effects = [] }
    return effects
  }

  func send(_ effect: Effect) { effects.append(effect) }
  func invalidateScene() { builtScene = nil }

  // MARK: The window and its drawing

  package func resize(to size: Rect, scale: Double) {
    guard size != self.size || scale != self.scale else { return }
    (self.size, self.scale) = (size, scale)
    preferences.windowSize = Point(x: size.width, y: size.height) / scale
    invalidateScene()
  }

  /// Shows one pane for each smoother, or Draw for none.
  package func show(_ smoothings: [Smoothing]) {
    guard !isSigning || smoothings.isEmpty else { return }
    self.smoothings = smoothings
    if !isSigning { preferences.view = smoothings }
    if smoothings.count > 1 { preferences.mirror = smoothings }
    if smoothings.count > 2 { lab.showsFigures = true }
    if smoothings.isEmpty, drawer.content == .lab { drawer.close() }
    board.setPanes(smoothings.isEmpty ? [nil] : smoothings, thinning: lab.thinning)
    invalidateScene()
  }

  /// Replaces the drawing. Nothing of this goes to the journal.
  package func load(_ drawing: Drawing, path: String?, isSaved: Bool) {
    finishWork()
    self.path = path
    lab.forgetDrawing()
    notices.removeAll { $0.kind == .warning || $0.kind == .error }
    board.load(drawing, isSaved: isSaved)
    board.tool = .pen
    if isSigning || !drawing.isEmpty { show([]) }
    if isSigning { openSignatures() } else if drawer.content == .signatures { drawer.close() }
    board.showContent()
    invalidateScene()
  }

  /// Returns false if the drawing that was saved has been replaced meanwhile.
  package func didSave(_ revision: History.Revision, to path: String) -> Bool {
    guard revision >= board.history.firstRevision else { return false }
    self.path = path
    board.markSaved(revision)
    preferences.noteRecent(path)
    invalidateScene()
    return true
  }

  /// Makes the stroke or text in progress part of the drawing.
  package func finishWork() {
    endContact(keepingWork: true)
    board.interrupt()
    invalidateScene()
  }

  package func paste(_ items: [Item]) {
    finishWork()
    board.paste(items)
  }

  func snapshot(selectionOnly: Bool) -> Snapshot {
    let pane = board.currentPane
    return Snapshot(
      items: selectionOnly ? board.selectedItems : board.drawing.items, smoothing: pane.smoothing,
      thinning: pane.thinning)
  }

  // MARK: Popups

  package func present(_ popup: any Popup) {
    endContact(keepingWork: true)
    popups.append(popup)
    focusTopPopup()
  }

  package func close(_ popup: any Popup) {
    if popups.last === popup { endContact(keepingWork: true) }
    popups.removeAll { $0 === popup }
    focusTopPopup()
  }

  var isAsking: Bool { popups.contains(where: \.isModal) }

  /// Cancels every popup to make way for something else, and returns whether all have gone.
  /// A pad with ink on it stays.
  package func cancelPopups() -> Bool {
    for popup in popups.reversed() {
      if (popup as? SignaturePad)?.hasInk == true {
        post(Notice("Choose Done or Cancel first."))
        break
      }
      popup.cancel(in: self)
    }
    return popups.isEmpty
  }

  private func focusTopPopup() {
    (focusID, hovered) = (nil, nil)
    invalidateScene()
    if popups.last?.isModal == true { focusID = scene.firstField?.id }
    invalidateScene()
  }
}
