import CairoKit
import Editor
import Ink
import POSIXKit
import X11Kit

/// Works out how each frame differs from the last, and repaints only that.
@MainActor final class ScenePainter {
  /// How far a shadow or focus ring reaches outside its widget, in units of layout.
  private static let bleed: Double = WidgetPainter.shadowReach + 1

  private let texts = TextCache()
  private var theme: Theme = .light
  private var scale: Double = 0
  private var sceneNumber: Int = 0
  private var appearances: [Widget.Appearance] = []
  /// The panes that show, and each one's place among the appearances.
  private var panes: [(id: Serial, position: Int, painter: PanePainter)] = []
  /// Counts turns, so that each pane in turn is the first to be redrawn.
  private var turn: Int = 0
  private var damage = Damage()
  private var isFirstFrame = true
  private var surfaces = LentSurfaces()

  /// The server has lost these pixels.
  func expose(_ area: Rect) { damage.add(area) }

  /// Catches up with `frame`, and returns whether ink is still being redrawn.
  func update(to frame: Frame, theme: Theme, window: Rect) -> Bool {
    if theme != self.theme || frame.scene.scale != scale {
      self.theme = theme
      scale = frame.scene.scale
      damage.add(window)
    }
    if frame.sceneNumber != sceneNumber { adopt(frame) }
    // Redrawing yields quickly while the pen is down.
    let isInking = frame.boards.contains(where: \.isInking)
    let deadline = uptime() + (isInking ? 1 : 4)
    turn += 1
    for offset in panes.indices {
      let (id, _, painter) = panes[(turn + offset) % panes.count]
      guard let (board, index) = frame.pane(id) else { continue }
      let left = deadline - uptime()
      let budget = offset == 0 || left > .zero ? left : nil
      painter.update(to: board.panes[index], of: board, budget: budget, damage: &damage)
    }
    return panes.contains(where: \.painter.isStale)
  }

  func present(_ frame: Frame, in window: X11Window) {
    for area in damage.areas {
      // Megabytes of fresh memory take longer to get than to paint, so the first frame does without.
      let rows =
        isFirstFrame
        ? max((Double(X11Window.smallArea) / area.width).rounded(.down), 1) : area.height
      for top in stride(from: area.minY, to: area.maxY, by: rows) {
        let strip = Rect(x: area.minX, y: top, width: area.width, height: rows).intersection(area)
        window.present(isFirstFrame ? strip : LentSurfaces.rounded(strip)) {
          paint(frame, on: surfaces.patch(for: $0))
        }
      }
    }
    isFirstFrame = false
    damage.clear()
  }

  private func adopt(_ frame: Frame) {
    sceneNumber = frame.sceneNumber
    let new = frame.scene.widgets.map(\.appearance).filter { $0.look != .nothing }
    guard new != appearances else { return }
    for changed in Set(new).symmetricDifference(appearances) { damage.add(reach(of: changed)) }
    appearances = new
    panes = new.enumerated().compactMap { position, appearance in
      guard case .pane(let id) = appearance.look, let (board, index) = frame.pane(id) else {
        return nil
      }
      return (
        id, position, panes.first { $0.id == id }?.painter ?? PanePainter(for: board.panes[index])
      )
    }
  }

  /// The window's pixels that a widget may touch.
  private func reach(of appearance: Widget.Appearance) -> Rect {
    var area = appearance.frame.expanded(by: appearance.look.castsShadow ? Self.bleed : 3)
    if let clip = appearance.clip { area = area.intersection(clip) }
    return Transform(scale: scale).apply(area)
  }

  private func paint(_ frame: Frame, on patch: Patch) {
    // Whatever lies behind a pane that covers the area is not painted at all.
    let cover = panes.last {
      frame.pane($0.id).map { $0.panes[$1].frame.contains(patch.area) } == true
    }
    for appearance in appearances[(cover?.position ?? 0)...]
    where reach(of: appearance).intersects(patch.area) {
      if case .pane(let id) = appearance.look, let (board, index) = frame.pane(id) {
        panes.first { $0.id == id }?.painter.paint(pane: index, of: board, on: patch, theme: theme)
      } else {
        WidgetPainter(patch: patch, theme: theme, scale: scale, texts: texts).paint(appearance)
      }
    }
  }
}

extension Frame {
  fileprivate func pane(_ id: Serial) -> (board: BoardFrame, index: Int)? {
    for board in boards {
      if let index = board.panes.firstIndex(where: { $0.id == id }) { return (board, index) }
    }
    return nil
  }
}
