import Document
import Ink

/// A drawing being worked on: its history, the panes that show it, and the tool in hand.
///
/// The window has one for its drawing or document, and the signature pad has another.
package final class Board {
  package private(set) var history = History()
  package var journal: (any Journal)?
  package private(set) var panes: [ScribbleView] = [ScribbleView(smoothing: nil)]
  package internal(set) var viewport = Viewport()
  /// The signature pad has a baseline, and neither pans nor zooms.
  package internal(set) var isPad = false
  var selectedPane: Int = 0
  var pens = Pens()
  var tool: Tool = .pen {
    didSet { if tool != oldValue { putDownTool() } }
  }
  var selection: Set<Item.ID> = [] {
    didSet { selectionBounds = selection.lazy.compactMap { self.drawing[$0] }.bounds }
  }
  private(set) var selectionBounds: Rect = .null
  var gesture: (any Gesture)?
  /// Ink shown above the drawing while it is dragged, typed or about to be placed.
  package internal(set) var floating: Floating?

  var stamp: Stamp?
  var typing: Typing?
  var replay: Replay?
  /// Items left out of the panes for now, because they float or have yet to be replayed.
  private(set) var hidden: Set<Item.ID> = []
  /// Where the pointer hovers, in a pane's pixels.
  private(set) var hoverPosition: Point?
  private var stepTag: Int = 0

  package var drawing: Drawing { history.drawing }
  var currentPane: ScribbleView { panes[selectedPane] }

  /// The sheet's units in one unit of pen width or text size, so that they suit any page.
  var unit: Double {
    let longSideInUnits: Double = 1270
    return drawing.backdrop?.pages.first.map { max($0.width, $0.height) / longSideInUnits } ?? 1
  }

  // MARK: Panes

  func load(_ drawing: Drawing, isSaved: Bool) {
    interrupt()
    history = History(drawing, after: history)
    if !isSaved { history.savedRevision = nil }
    selection = []
    for pane in panes { pane.clearScribble() }
    viewport.isFollowingContent = true
  }

  /// Sets one pane for each smoothing, keeping those that are there.
  func setPanes(_ smoothings: [Smoothing?], thinning: Int) {
    if smoothings.count != panes.count { interrupt() }
    panes = smoothings.enumerated().map { index, smoothing in
      let pane = index < panes.count ? panes[index] : ScribbleView(smoothing: smoothing)
      (pane.smoothing, pane.thinning) = (smoothing, smoothing == nil ? 1 : thinning)
      return pane
    }
    selectedPane = min(selectedPane, panes.count - 1)
  }

  /// What `pane` shows of an area of the sheet, bottom first.
  ///
  /// With `hurrying`, some strokes may be as they are stored, and the area then changes again soon.
  package func items(in area: Rect, shownBy pane: ScribbleView, hurrying: Bool = false) -> [Item] {
    var found = drawing.items(in: pane.smoothing == nil ? area : area.expanded(by: pane.overshoot))
    if !hidden.isEmpty { found.removeAll { hidden.contains($0.id) } }
    guard pane.smoothing != nil else { return found }
    return hurrying ? pane.shownSoFar(found, in: area) : found.map(pane.shown)
  }

  /// Leaves these items, and only these, out of the panes.
  func hide(_ items: [Item]) {
    let changed = drawing.items(withIDs: hidden) + items
    hidden = Set(items.map(\.id))
    for pane in panes { pane.invalidate(changed) }
  }

  /// Shows a hidden stroke that the panes have just scribbled again.
  func revealScribbled(_ item: Item) {
    hidden.remove(item.id)
    for pane in panes { pane.adoptFinishedStroke(as: item) }
  }

  // MARK: Editing

  /// Edits from now on, up to the next call, can be joined into one step of undo.
  func startStep() { stepTag += 1 }

  func perform(_ edit: Edit, joiningStep: Bool = false) {
    guard !edit.isEmpty else { return }
    history.perform(edit, tag: joiningStep ? stepTag : nil)
    reflect(edit)
  }

  /// Adds items on top, and returns them with their ids.
  @discardableResult
  func add(_ items: [Item], replacing removed: [Item] = []) -> [Item] {
    let edit = Edit(removed: removed, added: items.map { history.identified($0) })
    guard !edit.isEmpty else { return [] }
    history.perform(edit)
    reflect(edit, isOnTop: removed.isEmpty)
    return edit.added
  }

  /// Adds the stroke that the panes have just finished, whose pixels they already have.
  func addScribbled(_ item: Item, underneath: Bool) {
    let item = history.identified(item, level: underneath ? 0 : nil)
    let edit = Edit(added: [item])
    history.perform(edit)
    journal?.record(edit, result: drawing)
    revealScribbled(item)
    if underneath { for pane in panes { pane.invalidate([item]) } }
  }

  func identified(_ item: Item, level: Int? = nil) -> Item {
    history.identified(item, level: level)
  }

  func undo() { if let edit = history.undo() { reflect(edit) } }
  func redo() { if let edit = history.redo() { reflect(edit) } }
  func abandonStep() { if let edit = history.abandon(tag: stepTag) { reflect(edit) } }
  func clear() { perform(Edit(removed: drawing.items)) }
  func markSaved(_ revision: History.Revision) { history.savedRevision = revision }

  private func reflect(_ edit: Edit, isOnTop: Bool = false) {
    journal?.record(edit, result: drawing)
    for pane in panes { pane.reflect(edit, isOnTop: isOnTop) }
    if !selection.isEmpty { selection = selection.filter { drawing[$0] != nil } }
  }

  // MARK: Gestures

  func beginGesture(_ tool: Tool, _ press: Press) {
    if tool != .pan { interrupt() }
    selectedPane = press.pane
    viewport.isFollowingContent = false
    startStep()
    gesture = tool.begin(self, press)
  }

  func continueGesture(with samples: [Sample]) { gesture?.move(through: samples, on: self) }

  func endGesture(keepingWork: Bool) {
    guard let ended = gesture else { return }
    gesture = nil
    if keepingWork { ended.finish(on: self) } else { ended.cancel(on: self) }
  }

  func hover(at position: Point?) {
    hoverPosition = position
    if tool == .stamp, gesture == nil { showStamp(at: position) }
  }

  /// Brings everything in progress to an end, keeping the work.
  func interrupt() {
    endGesture(keepingWork: true)
    endTyping(keepingWork: true)
    stopReplay()
  }

  private func putDownTool() {
    endTyping(keepingWork: true)
    floating = nil
    if !tool.keepsSelection { selection = [] }
  }
}
