import Ink

/// Which smoothers the panes show. With none, there is one pane of ink as it was drawn.
package final class Comparison {
  static let thinningRange: ClosedRange<Int> = 1...16

  private(set) var smoothings: [Smoothing] = []
  /// Only one sample in this many is smoothed.
  private(set) var thinning: Int = 1
  var showsFigures = false
  /// Called when the panes give way to Draw.
  var onEnd: () -> Void = {}

  private let board: Board
  private let lastView: Remembered<[Smoothing]>
  private let lastMirror: Remembered<[Smoothing]>

  init(board: Board, view: Remembered<[Smoothing]>, mirror: Remembered<[Smoothing]>) {
    self.board = board
    lastView = view
    lastMirror = mirror
    show(view.value)
  }

  var isComparing: Bool { !smoothings.isEmpty }
  /// The last view of several panes.
  var mirror: [Smoothing] { lastMirror.value }
  var selected: Smoothing? { board.currentPane.recipe?.smoothing }

  /// Shows one pane for each smoother, or Draw for none. A document is never compared.
  package func show(_ smoothings: [Smoothing]) {
    guard !board.isDocument else { return }
    if smoothings.count > 2 { showsFigures = true }
    remember(smoothings)
  }

  /// A file that is opened shows as it was drawn.
  func followNewDrawing() {
    if board.isDocument { arrange([]) } else if board.hasInk { show([]) }
  }

  /// Adds and selects a pane: by default, for the first smoother that has none.
  func addPane(_ smoothing: Smoothing? = nil) {
    let unused = ([.standard] + Smoothing.all).first { next in
      !smoothings.contains { $0.name == next.name }
    }
    board.viewport.keepInView(board.drawing.bounds)
    remember(smoothings + [smoothing ?? unused ?? .standard])
    board.panes.select(smoothings.count - 1)
  }

  func removeSelectedPane() {
    var rest = smoothings
    rest.remove(at: board.panes.selectedIndex)
    board.viewport.keepInView(board.drawing.bounds)
    remember(rest)
  }

  func setSelected(_ smoothing: Smoothing) {
    var changed = smoothings
    changed[board.panes.selectedIndex] = smoothing
    remember(changed)
  }

  func thin(keepingEvery step: Int) {
    thinning = step.clamped(to: Self.thinningRange)
    arrange(smoothings)
  }

  private func remember(_ smoothings: [Smoothing]) {
    lastView.value = smoothings
    if smoothings.count > 1 { lastMirror.value = smoothings }
    arrange(smoothings)
  }

  private func arrange(_ smoothings: [Smoothing]) {
    self.smoothings = smoothings
    board.interrupt()
    let recipes: [PaneRecipe?] = smoothings.map { PaneRecipe(smoothing: $0, thinning: thinning) }
    board.panes.show(recipes.isEmpty ? [nil] : recipes)
    if recipes.isEmpty { onEnd() }
  }
}
