import Document
import Ink

/// One board at the end of a turn. Its panes share all of this.
package struct BoardFrame {
  package let panes: [PaneFrame]
  package let viewport: Viewport
  package let paper: Paper
  package let backdrop: Backdrop?
  package let pages: PagePictures
  /// All that shows of an image.
  package let crop: Rect?
  package let screen: ScreenGround?
  package let overprints: Bool
  package let isPaperDark: Bool
  /// The corners of the pictures, in a pane's pixels. On dark paper, they keep their colours.
  package let pictureOutlines: [[Point]]
  package let isInking: Bool
  package let floating: Floating?
  /// The selection's box, the caret, and whatever a gesture shows.
  package let marks: [Mark]
  package let overlays: (any PaneOverlay)?
  /// The colour of the part of a replayed stroke that may still change.
  package let tailColor: Color?

  init(of board: Board, panes: [PaneFrame]) {
    self.panes = panes
    viewport = board.viewport
    paper = board.drawing.paper
    backdrop = board.drawing.backdrop
    pages = board.panes.pages
    crop = board.drawing.crop?.area
    screen = board.panes.screen
    overprints = board.panes.overprints
    isPaperDark = board.panes.isPaperDark
    pictureOutlines = board.panes.pictureOutlines
    isInking = board.isInking
    overlays = board.panes.overlays
    let overlay = board.overlay
    tailColor = overlay.tailColor
    floating = overlay.floating
    let move = board.isDragging ? overlay.floating?.transform : nil
    let handles = Handles(of: board.context, after: move ?? .identity)
    marks =
      (board.isSelectionImplied ? handles.map { [$0.box] } : handles?.marks(isIdle: board.isIdle))
      .map { $0 + overlay.marks } ?? overlay.marks
  }

  /// The box round the floating ink, in a pane's pixels.
  package var floatingFrame: Rect {
    floating.map { $0.transform.then(viewport.transform).apply($0.ink.bounds) } ?? .null
  }
}

extension Board {
  /// Hands on what has happened since the last frame, and starts afresh.
  func takeFrame() -> BoardFrame {
    let frames = panes.map { pane in
      pane.takeFrame(
        of: pane.ink(of: drawing, without: panes.hidden), wantsLiveInk: panes.overlays != nil)
    }
    return BoardFrame(of: self, panes: frames)
  }

  package var overlay: ActivityOverlay { activity?.overlay(on: context) ?? ActivityOverlay() }

  /// The pointer's picture over a pane.
  package var cursor: Cursor {
    guard let pointer, let tool = shownTool else { return .named("crosshair") }
    if let cursor = overlay.cursor { return cursor }
    guard !isSelectionImplied else { return tool.cursor }
    return Handles(of: context)?.grip(at: pointer)?.cursor ?? tool.cursor
  }
}
