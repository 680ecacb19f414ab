import CairoKit
import Editor
import Ink
import X11Kit

/// Works out what has changed in the window, and repaints only that.
@MainActor final class ScenePainter {
  /// How far a shadow or focus ring reaches outside its widget, in units of layout.
  private static let bleed: Double = WidgetPainter.shadowReach + 1

  var theme: Theme = .light {
    didSet { invalidate(editor.size) }
  }

  private let editor: Editor
  private let pages: PageCache
  private let texts = TextCache()
  private var appearances: [Widget.Appearance] = []
  private var sceneNumber: Int = 0
  private var scale: Double = 0
  private var panes: [Reference<ScribbleView>: PanePainter] = [:]
  private var damage = Damage()
  private var isFirstFrame = true
  private var surfaces = LentSurfaces()

  init(editor: Editor, pages: PageCache) {
    (self.editor, self.pages) = (editor, pages)
  }

  func invalidate(_ area: Rect) { damage.add(area) }

  /// Catches up with the editor, and returns whether ink is still being redrawn.
  func update() -> Bool {
    let scene = editor.scene
    let isNewScene = editor.sceneNumber != sceneNumber
    if isNewScene { adopt(scene.widgets.map(\.appearance)) }
    // Redrawing yields quickly while the pen is down.
    let budget = Duration.milliseconds(editor.board.isInking ? 1 : 4) / max(panes.count, 1)
    var isUnfinished = false
    for pane in panes.values {
      pane.update(for: editor, isNewScene: isNewScene, budget: budget, damage: &damage)
      isUnfinished = isUnfinished || pane.isStale
    }
    if pages.update(for: editor.board) { damage.add(editor.board.panes[0].frame) }
    return isUnfinished
  }

  func present(in window: X11Window) {
    for area in damage.areas {
      // Megabytes of fresh memory take longer to get than to paint, so the first frame does without.
      let rows =
        isFirstFrame
        ? max((Double(X11Window.smallArea) / area.width).rounded(.down), 1) : area.height
      for top in stride(from: area.minY, to: area.maxY, by: rows) {
        let strip = Rect(x: area.minX, y: top, width: area.width, height: rows).intersection(area)
        window.present(isFirstFrame ? strip : LentSurfaces.rounded(strip)) {
          paint(surfaces.patch(for: $0))
        }
      }
    }
    isFirstFrame = false
    damage.clear()
  }

  private func adopt(_ new: [Widget.Appearance]) {
    if scale != editor.scale { invalidate(editor.size) }
    (sceneNumber, scale) = (editor.sceneNumber, editor.scale)
    guard new != appearances else { return }
    for changed in Set(new).symmetricDifference(appearances) where changed.look != .nothing {
      damage.add(reach(of: changed))
    }
    appearances = new
    var kept: [Reference<ScribbleView>: PanePainter] = [:]
    for case .pane(let board, let view) in new.map(\.look) {
      kept[view] = panes[view] ?? PanePainter(board: board.object, view: view.object)
    }
    panes = kept
  }

  /// The window's pixels that a widget may touch.
  private func reach(of appearance: Widget.Appearance) -> Rect {
    var area = appearance.frame.expanded(by: appearance.look.castsShadow ? Self.bleed : 3)
    if let clip = appearance.clip { area = area.intersection(clip) }
    return Transform(scale: scale).apply(area)
  }

  private func paint(_ patch: Patch) {
    // Whatever lies behind a pane that covers the area is not painted at all.
    let first = appearances.lastIndex { appearance in
      if case .pane(_, let view) = appearance.look {
        view.object.frame.contains(patch.area)
      } else {
        false
      }
    }
    for appearance in appearances[(first ?? 0)...]
    where reach(of: appearance).intersects(patch.area) {
      if case .pane(_, let view) = appearance.look {
        panes[view]?.paint(on: patch, for: editor, pages: pages, theme: theme)
      } else {
        WidgetPainter(patch: patch, theme: theme, scale: scale, texts: texts).paint(appearance)
      }
    }
  }
}
