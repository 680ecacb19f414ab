import CairoKit
import Document
import Editor
import Ink
import Rendering

/// Keeps one pane's `DrawingEngine` in step with its `ScribbleView`, and paints the pane.
@MainActor final class PanePainter {
  /// What changes every pixel of the pane when it changes.
  private struct Setting: Equatable {
    var paper: Paper = .plain
    var backdrop: Backdrop?
    var overlays: Overlays?
  }

  private let board: Board
  private let view: ScribbleView
  private let engine: DrawingEngine
  private var setting = Setting()
  private var marks: [Mark] = []
  /// The box round the marks and the floating ink, as last painted.
  private var markedArea: Rect = .null
  private var floatingFrame: Rect = .null
  private var overlaidTail: Rect = .null
  private var floating: FloatingPainter?

  init(board: Board, view: ScribbleView) {
    (self.board, self.view) = (board, view)
    engine = DrawingEngine(width: Int(view.frame.width), height: Int(view.frame.height))
    engine.invalidateAll()
  }

  var isStale: Bool { engine.isStale || !view.changes.isEmpty || floating?.isStale == true }

  private var bounds: Rect { view.bounds }

  func update(for editor: Editor, isNewScene: Bool, budget: Duration, damage: inout Damage) {
    func add(_ area: Rect) { damage.add(area.intersection(bounds).offset(by: view.frame.origin)) }
    engine.transform = board.viewport.transform
    if isNewScene || setting.overlays != nil {
      engine.resize(width: Int(view.frame.width), height: Int(view.frame.height))
      let current = Setting(
        paper: board.drawing.paper, backdrop: board.drawing.backdrop,
        overlays: editor.overlays(on: board))
      if current != setting { add(bounds) }
      setting = current
    }
    if setting.overlays != nil, view.hasNewInk, view.isScribbling {
      // Overlays reach beyond the ink, and may show the other panes' curves too.
      add(overlaidTail.isEmpty ? bounds : overlaidTail)
      overlaidTail = editor.overlaidTail
      add(overlaidTail)
    }
    updateInk()
    if engine.isStale {
      engine.refresh(budget: budget) { board.items(in: $0, shownBy: view, hurrying: true) }
    }
    add(engine.takeDamage())
    if board.floating !== floating?.ink {
      floating = board.floating.map { FloatingPainter($0, in: view) }
    }
    if floating?.update(view: engine.transform, budget: budget) == true { add(markedArea) }

    guard isNewScene || board.floatingFrame != floatingFrame else { return }
    (marks, floatingFrame) = (board.marks, board.floatingFrame)
    add(markedArea)
    markedArea = marks.reduce(floatingFrame.expanded(by: 2 + engine.transform.scale)) {
      $0.union($1.bounds)
    }
    add(markedArea)
  }

  private func updateInk() {
    for change in view.changes {
      switch change {
      case .added(let item): engine.add(item)
      case .liveFinished(let item): engine.commitLive(as: item)
      case .liveCancelled: engine.cancelLive()
      case .area(let area): engine.invalidate(area)
      case .everything: engine.invalidateAll()
      }
    }
    view.changes.removeAll(keepingCapacity: true)
    guard view.hasNewInk, view.isScribbling else { return }
    view.hasNewInk = false
    let tail = view.tail()
    engine.updateLive(
      settled: view.settled, tail: tail, transform: view.strokeTransform, color: view.pen.color,
      tailColor: board.tailColor)
  }

  func paint(on patch: Patch, for editor: Editor, pages: PageCache, theme: Theme) {
    let clip = patch.transform.apply(view.frame.intersection(patch.area))
    guard !clip.isEmpty else { return }
    let toPatch = Transform(offset: view.frame.origin).then(patch.transform)
    let (canvas, area) = (patch.canvas, toPatch.inverse.apply(clip))
    let paper = PaperPainter(canvas: canvas, area: area, viewport: board.viewport)
    let showsPixels = view.smoothing != nil && board.viewport.zoom >= 8
    if let backdrop = setting.backdrop {
      canvas.within(clip, transform: toPatch) { paper.paint(backdrop, pages: pages, theme: theme) }
    } else {
      patch.surface.whiten(clip)

      if setting.paper != .plain || board.isPad || showsPixels {
        canvas.within(clip, transform: toPatch) {
          if showsPixels { paper.paintPixelGrid() } else { paper.paint(setting.paper) }
          if board.isPad { paper.paintBaseline(across: bounds) }
        }
      }
    }
    engine.composite(onto: patch.surface, origin: toPatch.offset, clip: clip)
    if setting.overlays != nil {
      canvas.fill(clip, with: .white.withOpacity(board.tailColor == nil ? 0.8 : 0.45))
      canvas.within(clip, transform: toPatch) {
        if showsPixels { paper.paintPixelGrid() }
        canvas.draw(editor.overlayMarks(in: area, of: view))
      }
    }
    guard markedArea.intersects(area) else { return }
    floating?.paint(on: patch.surface, origin: toPatch.offset, clip: clip)
    canvas.within(clip, transform: toPatch) { canvas.draw(marks) }
  }
}

extension Canvas {
  fileprivate func draw(_ marks: [Mark]) {
    for mark in marks {
      if let color = mark.fill { fill(mark.path, with: color) }
      if let color = mark.stroke {
        stroke(mark.path, with: color, width: mark.width, dashes: mark.dashes)
      }
    }
  }
}
