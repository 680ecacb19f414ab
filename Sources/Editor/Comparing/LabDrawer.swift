import Ink
import Lab

/// The lab's instruments, and their controls.
final class LabDrawer: DrawerContent {
  private typealias Name = ComparingFeature.Name

  private enum Part: String, WidgetName {
    case smoother, overlay, stop, speed, thinning, shape, device
  }

  let title: Wording = tr("Lab")
  let testShapes: TestShapes
  let measurements: Measurements
  let overlays: OverlayChoice
  private(set) var replaySpeed: Double = 1

  private let comparison: Comparison
  private let board: Board

  init(_ comparison: Comparison, board: Board, jobs: Jobs) {
    self.comparison = comparison
    self.board = board
    testShapes = TestShapes(board: board)
    measurements = Measurements(board: board, testShapes: testShapes, jobs: jobs)
    overlays = OverlayChoice(testShapes: testShapes)
  }

  func fill(_ column: inout Column, in context: SceneContext) {
    guard let smoothing = comparison.selected else { return }
    fillSmoother(&column, smoothing, in: context)
    column.divider()
    column.heading(tr("Show"))
    let switches = Overlay.allCases.map { overlay in
      Button(
        Part.overlay[overlay.rawValue], overlay.title, isSelected: overlays.kinds.contains(overlay),
        tooltip: overlay.meaning
      ) { self.overlays.toggle(overlay) }
    }
    column.buttons(switches + [context.button(Name.figures)], perRow: 3)
    column.divider()
    fillReplay(&column, in: context)
    column.divider()
    fillTestShapes(&column)
    column.divider()
    fillLegend(&column)
  }

  private func fillSmoother(_ column: inout Column, _ shown: Smoothing, in context: SceneContext) {
    column.heading(
      tr("Pane \(board.panes.selectedIndex + 1) of \(board.panes.count)"),
      buttons: [context.button(Name.removePane), context.button(Name.addPane)])
    column.buttons(
      Smoothing.all.map { choice in
        Button(
          Part.smoother[choice.name], tr(kept: choice.title), isSelected: choice.name == shown.name,
          tooltip: tr(kept: choice.summary)
        ) { self.comparison.setSelected(choice) }
      }, perRow: 3)
    column.take(2)
    // There is room for any smoother's settings, so that the controls below stand still.
    let width = column.width
    let room = Smoothing.all.map { settings(of: $0, width: width).height }.max() ?? 0
    column.append(settings(of: shown, width: width), leastHeight: room)
    column.buttons([context.button(Name.useAsPen), context.button(Name.resmooth)], perRow: 2)
  }

  private func settings(of smoothing: Smoothing, width: Double) -> Column {
    var column = Column(width: width)
    column.text(tr(kept: smoothing.summary), .note)
    column.controls(for: smoothing, set: comparison.setSelected)
    return column
  }

  private func fillReplay(_ column: inout Column, in context: SceneContext) {
    var play = context.button(Name.replay)
    if play.isSelected { play.face = .icon("M9 6 L9 18 M15 6 L15 18") }
    let stop = Button(
      Part.stop.name, tr("Stop (Esc)"), face: .icon("R7 7 10 10 1"),
      isEnabled: board.activity.replay != nil, action: board.interrupt)
    column.heading(tr("Replay"), buttons: [play, context.button(Name.step), stop])
    column.choice(
      [1, 4, 16].map { slowness in
        let speed = 1 / Double(slowness)
        let title = slowness == 1 ? tr("Real speed") : Wording(verbatim: "1/\(slowness)")
        return Button(Part.speed[slowness], title, isSelected: replaySpeed == speed) {
          self.replaySpeed = speed
        }
      })
    let steps = Double(Comparison.thinningRange.count - 1)
    let thinning = comparison.thinning
    let slider = Slider(
      name: Part.thinning.name, label: tr("Thin the samples"),
      fraction: Double(thinning - 1) / steps,
      tooltip: tr("Shows what a slow device or lost events do")
    ) { [comparison] fraction, _ in
      comparison.thin(keepingEvery: 1 + Int((fraction * steps).rounded()))
    }
    column.slider(slider, value: thinning == 1 ? tr("Off") : tr("Keep 1 in \(thinning)"))
  }

  private func fillTestShapes(_ column: inout Column) {
    column.heading(tr("Test shapes"))
    column.text(tr("Synthetic ink whose true path is known, so the true error shows."), .note)
    let shapes = TestShape.allCases.enumerated().map { index, shape in
      Button(Part.shape[index], tr(kept: shape.title), isSelected: shape == testShapes.trial?.shape)
      {
        self.testShapes.draw(shape)
      }
    }
    column.buttons(Array(shapes.prefix(3)), perRow: 3)
    column.buttons(Array(shapes.dropFirst(3)), perRow: 2)
    column.text(tr("As reported by"), .note, then: 4)
    column.buttons(
      SimulatedDevice.all.enumerated().map { index, device in
        Button(Part.device[index], tr(kept: device.title), isSelected: device == testShapes.device)
        {
          self.testShapes.use(device)
        }
      }, perRow: 2)
  }

  private func fillLegend(_ column: inout Column) {
    column.heading(tr("The figures"))
    column.text(
      tr(
        """
        Blue is good and orange is poor. No figure is enough alone: Simple always has the least \
        distance, because it keeps every flaw.
        """), .note)
    for figure in Figure.allCases {
      column.text(tr(kept: figure.title), TextStyle(size: 12, isBold: true), then: 0)
      column.text(tr(kept: figure.meaning), .note)
    }
  }
}
