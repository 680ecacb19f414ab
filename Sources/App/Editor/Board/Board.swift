import Document
import Ink

/// A drawing being worked on: its history, the panes that show it, and what is being done to it.
///
/// The window has one for its drawing or document, and the signature pad has another.
package final class Board {
  package private(set) var history = History()
  package var journal: (any Journal)?
  let panes = Panes()
  let pens: Remembered<Pens>
  var viewport: Viewport
  private(set) var tool: Tool = .pen
  private(set) var selection = Selection()
  private(set) var activity: Activity = .idle {
    didSet { panes.hide(activity.liftedItems) }
  }
  /// Whether the document under the ink is an image, and not a PDF.
  private(set) var isOnImage = false
  /// Where the pointer is, in a pane's pixels.
  private(set) var pointer: Point?
  /// Called when another drawing has taken this one's place.
  var onLoad: () -> Void = {}
  /// Called with a place in the current pane.
  var onRightClick: (Point) -> Void = { _ in }

  /// The samples since the last turn, while the pointer is down.
  private var batch: [Sample] = []
  private var isPressed = false
  private var postponed: [() -> Void] = []
  private var stepTag: Int = 0
  /// How far the selection has still to move for a run of nudges. Nil until the first of them.
  private var lateNudges: Point?
  /// When it next catches up with them, if that is not at the end of this turn.
  private(set) var nudgesDue: Double?

  init(pens: Remembered<Pens>, viewport: Viewport = Viewport()) {
    self.pens = pens
    self.viewport = viewport
  }

  package var drawing: Drawing { history.drawing }
  package var isInking: Bool { activity.gesture is InkGesture }
  package var pageInView: Int { viewport.currentPage ?? 0 }
  /// Whether text is being typed that the drawing does not hold yet.
  package var hasDraft: Bool { activity.typing?.hasChanges == true }
  var hasInk: Bool { !drawing.isEmpty }
  var isDocument: Bool { drawing.backdrop != nil }
  /// Where a document's pages lie on the sheet.
  var pages: [Rect] { drawing.backdrop?.pages ?? [] }
  var currentPane: ScribbleView { panes.current }
  var selectedItems: [Item] { selection.items }
  /// The tool that the next press uses. None is in use while a stamp hangs on the pointer.
  var shownTool: Tool? { activity.stamp == nil ? tool : nil }

  /// Under the pointer, or else in the middle of the view.
  var placeForNewInk: Point { pointer.map(viewport.sheetPoint) ?? viewport.visibleArea.center }

  /// The sheet's units in one unit of pen width or text size, so that they suit any page.
  var unit: Double {
    let longSideInUnits: Double = 1270
    let unit = drawing.backdrop?.pages.first.map { max($0.width, $0.height) / longSideInUnits } ?? 1
    // A small image has no pixels for finer ink.
    return isOnImage ? max(unit, 1) : unit
  }

  /// The size of new text on the sheet.
  var textSize: Double { pens.value.textSize * unit }

  /// How near a click must be to pick an item, on the sheet.
  var pickingReach: Double { viewport.sheetLength(5) }

  /// The selected items, or nil if there are too many to look through in every turn.
  var fewSelectedItems: [Item]? { selection.count > 200 ? nil : selectedItems }

  /// Replaces the drawing. Nothing of this goes to the journal.
  package func load(_ drawing: Drawing, isOnImage: Bool = false) {
    take(.pen)
    history = History(drawing, after: history)
    for pane in panes { pane.clearScribble() }
    self.isOnImage = isOnImage
    viewport.open(drawing, enlarging: !isOnImage)
    onLoad()
  }

  // MARK: Tools and the selection

  func take(_ tool: Tool) {
    interrupt()
    self.tool = tool
    if !tool.keepsSelection { selection = Selection() }
  }

  /// Selects items, taking up a tool that can move them.
  func select(_ items: [Item]) { select(Selection(items)) }

  func select(_ chosen: Selection) {
    finishNudging()
    if !chosen.isEmpty, !tool.keepsSelection { take(.lasso) }
    selection = chosen
  }

  /// Moves the selection as part of the present step of undo. Key repeats that have piled up
  /// become one edit, so the window never falls behind them.
  func nudge(by offset: Point) {
    if let late = lateNudges {
      lateNudges = late + offset
    } else {
      moveSelection(by: offset)
      lateNudges = .zero
    }
  }

  /// Call it at the end of each turn. A large selection moves in fewer, longer steps, which leaves
  /// the loop time for everything else.
  func paceNudges(at time: Double) {
    let manyItems = 5000
    let pause: Double = 150
    guard lateNudges != nil, selection.count > manyItems else { return finishNudging() }
    if let due = nudgesDue, time >= due {
      guard lateNudges != .zero else { return finishNudging() }
      finishNudging()
      lateNudges = .zero
    }
    nudgesDue = nudgesDue ?? time + pause
  }

  private func finishNudging() {
    nudgesDue = nil
    if let late = lateNudges.take(), late != .zero { moveSelection(by: late) }
  }

  private func moveSelection(by offset: Point) {
    let move = Transform(offset: offset)
    replace(selectedItems, joiningStep: true) { $0.applying(move) }
  }

  // MARK: Editing

  /// Edits from now on, up to the next call, can be joined into one step of undo.
  func startStep() {
    finishNudging()
    stepTag += 1
  }

  func identified(_ item: Item, level: Int? = nil) -> Item {
    history.identified(item, level: level)
  }

  /// `areas` is where the sheet changes, if that is less than the boxes of the edit's items.
  func perform(_ edit: Edit, joiningStep: Bool = false, changing areas: [Rect]? = nil) {
    guard !edit.isEmpty else { return }
    history.perform(edit, tag: joiningStep ? stepTag : nil)
    reflect(edit, changing: areas)
  }

  func replace(_ items: [Item], joiningStep: Bool = false, with change: (Item) -> Item) {
    let edit = Edit(removed: items, added: items.map(change))
    perform(drawing.withArrowsFollowing(drawing.followingRepeats(edit)), joiningStep: joiningStep)
  }

  /// Adds items on top, and returns them with their ids.
  @discardableResult
  func add(_ items: [Item], replacing removed: [Item] = []) -> [Item] {
    let edit = Edit(removed: removed, added: history.identified(items))
    guard !edit.isEmpty else { return [] }
    history.perform(edit)
    // Pictures go under the ink.
    reflect(edit, isOnTop: removed.isEmpty && edit.added.allSatisfy { $0.level == $0.id })
    return edit.added
  }

  /// Adds the items and the field values of `other`, as one step of undo.
  package func add(contentsOf other: Drawing) {
    var edit = Edit(added: history.identified(other.items))
    for (name, value) in other.fieldValues {
      edit.fields[name] = drawing.edit(settingField: name, to: value).fields[name]
    }
    perform(edit)
  }

  /// Adds the stroke that the panes have just finished, whose pixels they already have.
  func addScribbled(_ item: Item, underneath: Bool) {
    let item = identified(item, level: underneath ? 0 : nil)
    let edit = Edit(added: [item])
    history.perform(edit)
    journal?.record(edit, result: drawing)
    panes.revealScribbled(item)
    if underneath { for pane in panes { pane.invalidate([item.bounds]) } }
  }

  /// With the pen down, this takes back what it is doing and nothing else.
  func undo() {
    guard activity.gesture == nil else { return release(keepingWork: false) }
    interrupt()
    if let edit = history.undo() { reflect(edit) }
  }

  func redo() { if let edit = history.redo() { reflect(edit) } }
  func abandonStep() { if let edit = history.abandon(tag: stepTag) { reflect(edit) } }
  func clear() { perform(Edit(removed: drawing.items)) }

  private func reflect(_ edit: Edit, isOnTop: Bool = false, changing areas: [Rect]? = nil) {
    journal?.record(edit, result: drawing)
    let areas = areas ?? edit.removed.areas + edit.added.areas
    for pane in panes { pane.reflect(edit, isOnTop: isOnTop, changing: areas) }
    selection = selection.following(edit, in: drawing)
  }

  // MARK: Activities

  /// Ends whatever was going on first.
  func begin(_ next: Activity) {
    interrupt()
    activity = next
  }

  /// Brings whatever is going on to an end, keeping the work.
  package func interrupt() {
    finishNudging()
    if activity.gesture != nil { release(keepingWork: true) }
    isPressed = false
    guard !activity.isIdle else { return }
    switch exchange(&activity, with: .idle) {
    case .typing(let typing): typing.finish(on: self)
    case .replaying: for pane in panes { pane.cancelScribble() }
    case .idle, .dragging, .stamping, .filling: break
    }
  }

  /// Finishes the gesture, and gives the rest of the drag to the next, as another step of undo.
  func continueDrag(with next: () -> (any Gesture)?) {
    deliverBatch()
    guard let gesture = activity.gesture else { return }
    activity = .idle
    gesture.finish(on: self)
    startStep()
    activity = next().map(Activity.dragging) ?? .idle
  }

  /// Runs `action` now, or if a drag is under way once that has ended, so as not to cut it short.
  package func afterDrag(_ action: @escaping () -> Void) {
    if activity.gesture == nil { action() } else { postponed.append(action) }
  }

  // MARK: The pointer

  func hover(at position: Point?) { pointer = position }

  /// `override` is a tool that the device itself asks for, such as a pen's eraser.
  func press(_ press: Press, with override: Tool? = nil) {
    pointer = press.sample.position
    viewport.stopFollowing()
    // A click beside a field only leaves it.
    if activity.filling != nil, press.device == .mouse { return interrupt() }
    let isTaken =
      override == nil
      && (activity.stamp != nil || activity.typing?.take(press, in: viewport) == true)
    if !isTaken { interrupt() }
    panes.select(press.pane)
    startStep()
    if !isTaken { activity = (override ?? tool).begin(self, press) }
    isPressed = true
  }

  /// Samples gather until the end of the turn, and then go to the gesture all at once.
  func drag(to sample: Sample) {
    if isPressed { batch.append(sample) }
  }

  func release(keepingWork: Bool) {
    guard isPressed else { return }
    deliverBatch()
    isPressed = false
    if let stamp = activity.stamp, keepingWork, let pointer {
      stamp.place(at: viewport.sheetPoint(at: pointer), on: self)
    }
    guard let gesture = activity.gesture else { return }
    activity = .idle
    if keepingWork { gesture.finish(on: self) } else { gesture.cancel(on: self) }
    for action in exchange(&postponed, with: []) { action() }
  }

  /// Catches up with this turn's input.
  func settle() {
    deliverBatch()
    activity.typing?.refresh(on: self)
    activity.stamp?.follow(pointer.map(viewport.sheetPoint))
  }

  /// Puts the panes at these whole pixels of the window.
  func place(panesAt frames: [Rect], displayScale: Double) {
    panes.place(at: frames)
    viewport.resize(to: currentPane.bounds, displayScale: displayScale, ink: drawing.bounds)
  }

  private func deliverBatch() {
    guard let last = batch.last else { return }
    pointer = last.position
    activity.gesture?.move(through: batch, on: self)
    activity.typing?.drag(to: last.position, in: viewport)
    batch.removeAll(keepingCapacity: true)
  }
}
