import Comparing
import Editor
import Ink
import Lab

/// Which smoothers Compare's panes show. There is always at least one.
package final class Comparison {
  static let thinningRange: ClosedRange<Int> = 1...16

  private(set) var contenders: [Contender] = []
  /// The last view of several panes.
  private(set) var mirror: [Contender]
  /// The smoothers that the command line named. They are never stored, so no file can run one.
  private(set) var externals: [ExternalSmoother] = []
  var feed = Feed() {
    didSet { if feed != oldValue { arrange(contenders) } }
  }
  /// How often the external smoothers have been reloaded.
  private(set) var edition: Int = 0
  var showsFigures = false
  /// Whether the figures are shown as the plot, and not as the table.
  var prefersPlot = false

  private let board: Board
  private let lastView: Preference<[Smoothing]>
  private let lastMirror: Preference<[Smoothing]>

  init(board: Board, view: Preference<[Smoothing]>, mirror: Preference<[Smoothing]>) {
    self.board = board
    self.mirror = mirror.value.map(Contender.builtIn)
    lastView = view
    lastMirror = mirror
    show(view.value)
  }

  var selected: Contender { contenders[board.panes.selectedIndex] }
  /// Every smoother that a pane can have, by family.
  var choices: [Contender] {
    SmootherFamily.allCases.flatMap { family in Smoothing.all.filter { $0.family == family } }
      .map(Contender.builtIn) + externals.map(Contender.external)
  }

  /// Takes what the command line asks for. Without a `view`, each external smoother adds a pane.
  package func start(view: [Contender]?, externals: [ExternalSmoother]) {
    self.externals = externals
    if let view { return show(contenders: view) }
    guard !externals.isEmpty else { return }
    let own = externals.prefix(Preferences.mostPanes).map(Contender.external)
    show(contenders: contenders.prefix(Preferences.mostPanes - own.count) + own)
  }

  package func show(_ smoothings: [Smoothing]) {
    show(contenders: smoothings.map(Contender.builtIn))
  }

  /// Shows one pane for each smoother.
  func show(contenders: [Contender]) {
    if contenders.count > 2 { showsFigures = true }
    remember(contenders)
  }

  func isShowing(_ smoothings: [Smoothing]) -> Bool {
    contenders == smoothings.map(Contender.builtIn)
  }

  /// Adds and selects a pane: by default, for the first smoother that has none.
  func addPane(_ smoothing: Smoothing? = nil) {
    let standard = Contender.builtIn(.standard)
    let known = Smoothing.all.map(Contender.builtIn)
    let unused = (externals.map(Contender.external) + [standard] + known).first { next in
      !contenders.contains { $0.name == next.name }
    }
    board.viewport.keepInView(board.drawing.bounds)
    remember(contenders + [smoothing.map(Contender.builtIn) ?? unused ?? standard])
    board.panes.select(contenders.count - 1)
  }

  func removeSelectedPane() {
    var rest = contenders
    rest.remove(at: board.panes.selectedIndex)
    board.viewport.keepInView(board.drawing.bounds)
    remember(rest)
  }

  func setSelected(_ contender: Contender) {
    var changed = contenders
    changed[board.panes.selectedIndex] = contender
    remember(changed)
  }

  /// Gives the selected pane the smoother that is `step` further on among the choices.
  func stepSelected(by step: Int) {
    let choices = choices
    let place = choices.firstIndex { $0.name == selected.name } ?? 0
    setSelected(choices[(place + step + choices.count) % choices.count])
  }

  /// Runs the external smoothers again on all the ink.
  func reload() {
    edition += 1
    arrange(contenders)
  }

  private func remember(_ contenders: [Contender]) {
    let smoothings = contenders.compactMap(\.smoothing)
    if !smoothings.isEmpty { lastView.value = smoothings }
    if smoothings.count > 1 { lastMirror.value = smoothings }
    if contenders.count > 1 { mirror = contenders }
    arrange(contenders)
  }

  private func arrange(_ contenders: [Contender]) {
    self.contenders = contenders
    board.interrupt()
    let recipes = contenders.map {
      PaneRecipe(contender: $0, feed: feed, edition: $0.smoothing == nil ? edition : 0)
    }
    board.panes.show(recipes)
  }
}
