import Document
import Ink

/// Which overlays are on. It keeps a board's `Overlays` in step with its ink.
final class OverlayChoice {
  /// All that the overlays depend on, but for the live stroke's newest samples.
  private struct Subject: Equatable {
    let kinds: Set<Overlay>
    let revision: History.Revision
    let curveCounts: [Int]
    let view: Rect
    let hiddenCount: Int
    let isScribbling: Bool
  }

  private(set) var kinds: Set<Overlay> = []
  private let testShapes: TestShapes
  private var laid: Subject?

  init(testShapes: TestShapes) {
    self.testShapes = testShapes
  }

  func toggle(_ overlay: Overlay) { kinds.formSymmetricDifference([overlay]) }

  func lay(on board: Board, comparing isComparing: Bool) {
    guard isComparing, !kinds.isEmpty else {
      laid = nil
      board.panes.overlays = nil
      return
    }
    let subject = Subject(
      kinds: kinds, revision: board.history.revision,
      curveCounts: board.panes.map(\.curves.changeCount),
      view: board.viewport.visibleArea, hiddenCount: board.panes.hidden.count,
      isScribbling: board.currentPane.isScribbling)
    guard subject != laid else { return }
    laid = subject
    let strokes = board.drawing.items(in: subject.view).newestStrokes.filter {
      !board.panes.hidden.contains($0)
    }
    board.panes.overlays = Overlays(
      kinds: kinds, strokes: board.panes.map { strokes.map($0.curves.shown) },
      truth: testShapes.trial.map { $0.truth.map($0.item.transform.apply) })
  }
}
