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
    var overlays: Set<Overlay> = []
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

  init(board: Board, view: ScribbleView) {
    (self.board, self.view) = (board, view)
    engine = DrawingEngine(width: Int(view.frame.width), height: Int(view.frame.height))
    engine.invalidateAll()
  }

  var isStale: Bool { engine.isStale }

  private var bounds: Rect { Rect(width: view.frame.width, height: view.frame.height) }

  func update(for editor: Editor, isNewScene: Bool, budget: Duration, damage: inout Damage) {
    func add(_ area: Rect) { damage.add(area.intersection(bounds).offset(by: view.frame.origin)) }
    engine.transform = board.viewport.transform
    if isNewScene {
      engine.resize(width: Int(view.frame.width), height: Int(view.frame.height))
      let current = Setting(
        paper: board.drawing.paper, backdrop: board.drawing.backdrop,
        overlays: editor.overlays(on: board))
      if current != setting { add(bounds) }
      setting = current
    }
    if !setting.overlays.isEmpty { add(overlayDamage(for: editor, isNewScene: isNewScene)) }
    updateInk()
    if engine.isStale { engine.refresh(budget: budget) { board.items(in: $0, shownBy: view) } }
    add(engine.takeDamage())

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

  /// Overlays reach beyond the ink, and may show the other panes' curves too.
  private func overlayDamage(for editor: Editor, isNewScene: Bool) -> Rect {
    guard !isNewScene, view.changes.isEmpty else { return bounds }
    guard view.hasNewInk, view.isScribbling else { return .null }
    let (last, current) = (overlaidTail, editor.overlaidTail)
    overlaidTail = current
    return last.isEmpty ? bounds : last.union(current)
  }

  func paint(on sheet: Sheet, for editor: Editor, pages: PageCache, theme: Theme) {
    let clip = sheet.transform.apply(view.frame.intersection(sheet.area))
    guard !clip.isEmpty else { return }
    let toSheet = Transform(offset: view.frame.origin).then(sheet.transform)
    let (canvas, area) = (sheet.canvas, toSheet.inverse.apply(clip))
    let paper = PaperPainter(canvas: canvas, area: area, viewport: board.viewport)
    let showsPixels = view.smoothing != nil && board.viewport.zoom >= 8
    if let backdrop = setting.backdrop {
      canvas.within(clip, transform: toSheet) { paper.paint(backdrop, pages: pages, theme: theme) }
    } else {
      sheet.surface.whiten(clip)

      if setting.paper != .plain || board.isPad || showsPixels {
        canvas.within(clip, transform: toSheet) {
          if showsPixels { paper.paintPixelGrid() } else { paper.paint(setting.paper) }
          if board.isPad { paper.paintBaseline(across: bounds) }
        }
      }
    }
    engine.composite(onto: sheet.surface, origin: toSheet.offset, clip: clip)
    if !setting.overlays.isEmpty {
      canvas.fill(clip, with: .white.withOpacity(board.tailColor == nil ? 0.8 : 0.45))
      canvas.within(clip, transform: toSheet) {
        if showsPixels { paper.paintPixelGrid() }
        canvas.draw(editor.overlayMarks(in: area, of: view))
      }
    }
    guard markedArea.intersects(area) else { return }
    if let (items, transform) = board.floatingItems(shownBy: view) {
      sheet.surface.draw(
        items, transform: transform.then(engine.transform).then(toSheet), clip: clip)
    }
    canvas.within(clip, transform: toSheet) { canvas.draw(marks) }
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
