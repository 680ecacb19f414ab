import Comparing
import Controls
import Document
import Editor
import Ink

/// The panes on the stage, and the commands that compare smoothers in them.
final class ComparingFeature: Feature, PaneArrangement {
  enum Name: String, CommandName {
    case mirror, hermite, simple
    case lab, addPane, removePane, nextPane, useAsPen, replay, step, figures, plot, tune, reload
  }

  private let comparison: Comparison
  private let board: Board
  private let drawer: Drawer
  private let notices: Notices
  private let curveMaker: CurveMaker
  private let rooms: any RoomActions
  private let lab: LabDrawer
  private let table: FigureTable
  private let exports: LabExports

  init(
    _ comparison: Comparison, board: Board, drawer: Drawer, jobs: Jobs, notices: Notices,
    popups: Popups, services: Services
  ) {
    self.comparison = comparison
    self.board = board
    self.drawer = drawer
    self.notices = notices
    curveMaker = CurveMaker(board: board, jobs: jobs)
    rooms = services.rooms
    lab = LabDrawer(comparison, board: board, jobs: jobs, popups: popups)
    table = FigureTable(comparison, measurements: lab.measurements, panes: board.panes, jobs: jobs)
    exports = LabExports(
      comparison: comparison, board: board, measurements: lab.measurements, files: services.files,
      clipboard: services.clipboard)
  }

  static var toolbar: [Toolbar.Entry] {
    [Name.mirror, .hermite, .simple].map { Toolbar.Entry($0, in: .views, isTitled: true) }
      + [Toolbar.Entry(Name.lab, in: .panels)]
  }

  /// What Export and Copy give in place of the ink, while the lab is open and nothing is selected.
  func sheet() -> LabExport? {
    let isWanted = drawer.isShowing(lab) && board.selection.isEmpty && board.hasInk
    return isWanted ? .sheet(lab.measurements.current) : nil
  }

  var commands: [MenuSection: [Command]] {
    [.compare: viewCommands + labCommands, .file: exports.commands]
  }

  var nextWake: Double? { board.replay?.nextWake }

  func advance(to time: Double) {
    board.replay?.advance(to: time, speed: lab.replaySpeed, on: board.context)
  }

  func drawingWasReplaced() {
    lab.testShapes.forget()
    lab.measurements.forget()
    comparison.feed.spared = nil
  }

  func update(in layout: Layout) {
    curveMaker.fillGaps()
    lab.measurements.follow()
    table.update(in: layout.stage)
    lab.overlays.lay(on: board, comparison: comparison)
  }

  func papers(in layout: Layout) -> [Rect] { grid(in: layout).papers }

  func paneWidgets(in context: SceneContext) -> [Widget] {
    let showsColors = lab.overlays.kinds.contains(.curves)
    return grid(in: context.layout).widgets(
      in: context, isLabOpen: drawer.isShowing(lab), showsColors: showsColors)
      + table.widgets(in: context.layout.stage, showsColors: showsColors)
  }

  private func grid(in layout: Layout) -> PaneGrid {
    var area = layout.stage
    area.maxY = table.frame(in: layout.stage).minY
    return PaneGrid(comparison, board: board, curveMaker: curveMaker, in: area)
  }

  private var viewCommands: [Command] {
    func showing(
      _ name: Name, _ title: Wording, _ key: Key, _ contenders: [Contender], icon: Icon,
      isOn: Bool? = nil
    ) -> Command {
      Command(
        name, title, Shortcut(key), icon: icon,
        isOn: isOn ?? (comparison.contenders == contenders)
      ) { [comparison] in comparison.show(contenders: contenders) }
    }
    return [
      showing(
        .mirror, tr("Mirror"), "1", comparison.mirror, icon: "R3.5 5 17 14 2 M12 5 L12 19",
        isOn: comparison.contenders.count > 1),
      showing(
        .hermite, tr("Hermite"), "2", [.builtIn(.hermite)],
        icon: "M3.5 16 C7 1 11 7 12 12 C13 17 17 23 20.5 8"),
      showing(
        .simple, tr("Simple"), "3", [.builtIn(.simple)], icon: "M3.5 16 L8.5 7 L15.5 17 L20.5 8"),
    ]
  }

  private var labCommands: [Command] {
    let count = comparison.contenders.count
    let isExternal = board.currentPane.recipe?.isExternal == true
    return [
      Command(
        Name.lab, tr("Lab"), Shortcut("l"), icon: .flask,
        isOn: drawer.isShowing(lab), run: toggleLab),
      Command(
        Name.addPane, tr("Add a pane"), Shortcut("+"), Shortcut("="), icon: .plus,
        isEnabled: count < Preferences.mostPanes
      ) { [comparison] in
        comparison.addPane()
        if count >= 2 { comparison.showsFigures = true }
      },
      Command(
        Name.removePane, tr("Remove this pane"), Shortcut("-"), icon: .minus,
        isEnabled: count > 1, run: comparison.removeSelectedPane),
      Command(Name.nextPane, tr("Next pane"), Shortcut("n"), isEnabled: count > 1, ends: .drag) {
        [panes = board.panes] in panes.select((panes.selectedIndex + 1) % count)
      },
      Command(
        Name.useAsPen, tr("Use as my pen"), Shortcut("u", .alt), isEnabled: !isExternal,
        run: useAsPen),

      Command(
        Name.replay, tr("Replay"), Shortcut("y"), icon: "M8 5.5 L18.5 12 L8 18.5 Z",
        isEnabled: board.hasInk, isOn: board.replay?.isPlaying == true, ends: .drag
      ) { self.replay()?.togglePlaying() },
      Command(
        Name.step, tr("Step one sample"), Shortcut("."),
        icon: "M6 6.5 L14 12 L6 17.5 Z M18 6 L18 18",
        isEnabled: board.hasInk, ends: .drag
      ) { self.replay()?.step(on: self.board.context) },
      Command(
        Name.figures, tr("Figures"), Shortcut("i"),
        isOn: comparison.showsFigures && !comparison.prefersPlot, ends: .drag
      ) { self.toggleFigures(asPlot: false) },
      Command(
        Name.plot, tr("Faithful or calm"), Shortcut("v"),
        isOn: comparison.showsFigures && comparison.prefersPlot, ends: .drag
      ) { self.toggleFigures(asPlot: true) },
      Command(
        Name.tune, tr("Tune equally"), .controlShift("u"), isEnabled: board.hasInk, run: tune),
      Command(
        Name.reload, tr("Reload"), .controlShift("r"), icon: .reload,
        isEnabled: comparison.contenders.contains { $0.smoothing == nil }, run: comparison.reload),
    ]
  }

  private func toggleLab() {
    guard !drawer.isShowing(lab) else { return drawer.close(lab) }
    board.viewport.keepInView(board.drawing.bounds)
    comparison.showsFigures = true
    drawer.open(lab)
  }

  private func toggleFigures(asPlot: Bool) {
    board.viewport.keepInView(board.drawing.bounds)
    comparison.showsFigures = !comparison.showsFigures || comparison.prefersPlot != asPlot
    comparison.prefersPlot = asPlot
  }

  private func tune() {
    lab.measurements.tune { [comparison, notices] isDone in
      comparison.showsFigures = true
      guard !isDone else { return }
      notices.post(Notice(tr("Write some more: tuning needs one half to learn and one to score.")))
    }
  }

  private func useAsPen() {
    guard let smoothing = comparison.selected.smoothing else { return }
    board.pens.value.pen.smoother = .chosen(smoothing)
    rooms.enter(.draw).board.take(.pen)
    notices.post(Notice(tr("Your pen now uses \(tr(kept: smoothing.title)).")))
  }

  /// The replay that is under way, or else a new one.
  private func replay() -> Replay? {
    if board.replay == nil,
      let replay = Replay(of: lab.testShapes.studiedStrokes, feed: comparison.feed)
    {
      board.select([])
      board.begin(replay)
    }
    return board.replay
  }
}

extension Icon {
  fileprivate static let reload: Icon =
    "M18 14.5 C16 20 7 20 5.6 13.4 C4.4 6.5 13.5 2.5 18 9 M18.5 4.5 L18.5 9.5 L13.5 9.5"
  fileprivate static let flask: Icon =
    """
    M9 3.5 L15 3.5 M10.2 3.5 L10.2 9.5 L5 18.2 Q3.8 20.5 6.4 20.5 L17.6 20.5 Q20.2 20.5 19 18.2 \
    L13.8 9.5 L13.8 3.5 M7.3 14.8 L16.7 14.8
    """
}
