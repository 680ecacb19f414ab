import Document
import Ink

extension Command {
  static let compare: [Command] = [
    .lab, .addPane, .removePane, .nextPane, .useAsPen, .resmooth, .replay, .step, .figures,
  ]

  static let lab = Command(
    "Lab", Shortcut("l"),
    icon:
      """
      M9 3.5 L15 3.5 M10.2 3.5 L10.2 9.5 L5 18.2 Q3.8 20.5 6.4 20.5 L17.6 20.5 Q20.2 20.5 19 18.2 \
      L13.8 9.5 L13.8 3.5 M7.3 14.8 L16.7 14.8
      """,
    when: { !$0.isSigning }, on: { $0.drawer.content == .lab },
    run: { editor in
      guard editor.drawer.content != .lab else { return editor.drawer.close() }
      editor.keepingInkInView {
        if !editor.isComparing { editor.show(editor.preferences.mirror) }
        editor.lab.showsFigures = true
        editor.drawer.open(.lab)
      }
    })

  static let addPane = Command(
    "Add a pane", Shortcut("a"), icon: .plus,
    when: { $0.isComparing && $0.smoothings.count < Preferences.mostPanes },
    run: { editor in
      let unused = ([.standard] + Smoothing.all).first { next in
        !editor.smoothings.contains { $0.name == next.name }
      }
      editor.setPanes(editor.smoothings + [unused ?? .standard], selecting: editor.smoothings.count)
    })

  static let removePane = Command(
    "Remove this pane", Shortcut("a", .shift), icon: .minus, when: { $0.smoothings.count > 1 },
    run: { editor in
      var smoothings = editor.smoothings
      smoothings.remove(at: editor.board.selectedPane)
      editor.setPanes(smoothings, selecting: editor.board.selectedPane)
    })

  static let nextPane = Command(
    "Next pane", Shortcut("n"), interrupts: false, when: { $0.smoothings.count > 1 },
    run: { $0.board.selectedPane = ($0.board.selectedPane + 1) % $0.smoothings.count })

  static let useAsPen = Command(
    "Use as my pen", Shortcut("u"), when: { $0.isComparing },
    run: { editor in
      guard let smoothing = editor.board.currentPane.smoothing else { return }
      editor.board.pens.pen.smoothing = smoothing
      editor.board.tool = .pen
      editor.show([])
      editor.post(Notice("Your pen now uses \(smoothing.title)."))
    })

  /// With the selected pane's smoother, or in Draw with the pen's.
  static let resmooth = Command(
    "Re-smooth", .control("r"), when: { $0.hasInk },
    run: { editor in
      let board = editor.board
      editor.send(
        .resmooth(
          Resmoothing(
            items: board.chosenItems,
            smoothing: board.currentPane.smoothing ?? board.pens.pen.smoothing)))
    })

  static let replay = Command(
    "Replay", Shortcut("y"), icon: "M8 5.5 L18.5 12 L8 18.5 Z", interrupts: false,
    when: { $0.hasInk },
    on: { $0.board.replay?.isPlaying == true },
    run: { editor in
      if editor.board.replay == nil { editor.board.startReplay(of: editor.studiedStrokes) }
      editor.board.replay?.isPlaying.toggle()
    })

  static let step = Command(
    "Step one sample", Shortcut("."), icon: "M6 6.5 L14 12 L6 17.5 Z M18 6 L18 18",
    interrupts: false, when: { $0.hasInk },
    run: { editor in
      if editor.board.replay == nil { editor.board.startReplay(of: editor.studiedStrokes) }
      editor.board.stepReplay()
    })

  static let figures = Command(
    "Figures", Shortcut("i"), interrupts: false, when: { $0.isComparing },
    on: { $0.lab.showsFigures },
    run: { $0.lab.showsFigures.toggle() })
}

extension Editor {
  /// Changes the number of panes, and shrinks the view if that would hide ink.
  fileprivate func setPanes(_ smoothings: [Smoothing], selecting index: Int) {
    keepingInkInView { show(smoothings) }
    board.selectedPane = min(index, smoothings.count - 1)
  }

  fileprivate func keepingInkInView(_ change: () -> Void) {
    let bounds = board.drawing.bounds
    let wasInView = !bounds.isEmpty && board.visibleArea.contains(bounds)
    change()
    invalidateScene()
    _ = scene
    if wasInView, !board.visibleArea.contains(bounds) { board.showContent() }
  }
}
