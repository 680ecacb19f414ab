import Ink
import Lab

extension Editor {
  func fillLab(_ column: inout Column) {
    guard let smoothing = board.currentPane.smoothing else { return }
    fillSmoother(&column, smoothing)
    column.divider()
    column.heading("Show")
    let overlays = Overlay.allCases.map { overlay in
      Key(overlay.title, isSelected: lab.overlays.contains(overlay), tooltip: overlay.meaning) {
        $0.lab.overlays.formSymmetricDifference([overlay])
      }
    }
    column.keys(overlays + [Key(.figures, in: self)], perRow: 3)
    column.divider()
    fillReplay(&column)
    column.divider()
    fillTestShapes(&column)
    column.divider()
    column.heading("The figures")
    column.text(
      """
      Blue is good and orange is poor. No figure is enough alone: Simple always has the least \
      distance, because it keeps every flaw.
      """,
      .note)
    for figure in Figure.allCases {
      column.text(figure.title, TextStyle(size: 12, isBold: true), then: 0)
      column.text(figure.meaning, .note)
    }
  }

  private func fillSmoother(_ column: inout Column, _ smoothing: Smoothing) {
    column.heading(
      "Pane \(board.selectedPane + 1) of \(smoothings.count)",
      keys: [Key(.removePane, in: self), Key(.addPane, in: self)])
    column.keys(
      Smoothing.all.map { choice in
        Key(choice.title, isSelected: choice.name == smoothing.name, tooltip: choice.summary) {
          $0.setSmoothingOfPane(choice)
        }
      }, perRow: 3, group: "Smoother ")
    column.take(2)
    column.text(smoothing.summary, .note)
    for parameter in smoothing.parameters {
      column.control(for: parameter, of: smoothing) { $0.setSmoothingOfPane($1) }
    }
    column.keys([Key(.useAsPen, in: self), Key(.resmooth, in: self)], perRow: 2)
  }

  private func fillReplay(_ column: inout Column) {
    var play = Key(.replay, in: self)
    if play.isSelected { play.icon = "M9 6 L9 18 M15 6 L15 18" }
    var stop = Key("Stop (Esc)", icon: "R7 7 10 10 1") { $0.board.stopReplay() }
    stop.isEnabled = board.replay != nil
    column.heading("Replay", keys: [play, Key(.step, in: self), stop])
    let speeds: [(String, Double)] = [("Real speed", 1), ("1/4", 0.25), ("1/16", 1 / 16)]
    column.keys(
      speeds.map { title, speed in
        Key(title, isSelected: lab.replaySpeed == speed) { $0.lab.replaySpeed = speed }
      })
    let steps = Double(LabState.thinningRange.count - 1)
    column.slider(
      "Thin the samples", value: lab.thinning == 1 ? "Off" : "Keep 1 in \(lab.thinning)",
      fraction: Double(lab.thinning - 1) / steps,
      tooltip: "Shows what a slow device or lost events do"
    ) { editor, fraction in
      editor.board.interrupt()
      editor.lab.thinning = 1 + Int((fraction * steps).rounded())
      editor.show(editor.smoothings)
    }
  }

  private func fillTestShapes(_ column: inout Column) {

    column.heading("Test shapes")
    column.text("Synthetic ink whose true path is known, so the true error shows.", .note)
    let shapes = TestShape.allCases.map { shape in
      Key(shape.title, isSelected: shape == trial?.shape) { $0.drawTestShape(shape) }
    }
    column.keys(Array(shapes.prefix(3)), perRow: 3)
    column.keys(Array(shapes.dropFirst(3)), perRow: 2)
    column.text("As reported by", .note, then: 4)
    column.keys(
      SimulatedDevice.all.map { device in
        Key(device.title, isSelected: device == lab.device) { editor in
          editor.lab.device = device
          if let trial = editor.trial { editor.drawTestShape(trial.shape) }
        }
      }, perRow: 2)
  }

  private func setSmoothingOfPane(_ smoothing: Smoothing) {
    var changed = smoothings
    changed[board.selectedPane] = smoothing
    board.interrupt()
    show(changed)
  }
}

extension Column {
  /// A slider, or keys for a choice. `set` gets the smoothing with the new value.
  mutating func control(
    for parameter: Parameter, of smoothing: Smoothing, set: @escaping (Editor, Smoothing) -> Void
  ) {
    func change(_ editor: Editor, to value: Double) {
      var changed = smoothing
      changed[parameter] = value
      set(editor, changed)
    }
    let value = smoothing[parameter]
    guard parameter.choices.isEmpty else {
      return keys(
        parameter.choices.enumerated().map { index, choice in
          Key(choice, isSelected: Double(index) == value, tooltip: parameter.summary) {
            change($0, to: Double(index))
          }
        })
    }
    let (lower, span) = (
      parameter.range.lowerBound, parameter.range.upperBound - parameter.range.lowerBound
    )
    let places = span >= 50 ? 0 : 2
    let title =
      parameter.name.prefix(1).uppercased()
      + parameter.name.dropFirst().map { $0 == "-" ? " " : $0 }
    slider(
      title,
      value: value.decimal(places: places) + (parameter.unit.isEmpty ? "" : " " + parameter.unit),
      fraction: (value - lower) / span, tooltip: parameter.summary
    ) { editor, fraction in
      let picked = lower + fraction * span
      // The default is sticky, so that it can be found again.
      let isDefault = abs(picked - parameter.defaultValue) < span / 100
      change(
        editor,
        to: isDefault ? parameter.defaultValue : Double(picked.decimal(places: places)) ?? picked)
    }
  }
}
