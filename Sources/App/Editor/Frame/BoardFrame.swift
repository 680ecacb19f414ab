import Document
import Ink

/// One board at the end of a turn. Its panes share all of this.
package struct BoardFrame {
  private static let replayedTail = Color(hex: 0xE8590C)

  package let panes: [PaneFrame]
  package let viewport: Viewport
  package let paper: Paper
  package let backdrop: Backdrop?
  package let pages: PagePictures
  package let overprints: Bool
  package let isPaperDark: Bool
  /// The corners of the pictures, in a pane's pixels. On dark paper, they keep their colours.
  package let pictureOutlines: [[Point]]
  package let isInking: Bool
  package let floating: Floating?
  /// The selection's box, the caret, and whatever a gesture shows.
  package let marks: [Mark]
  package let overlays: Overlays?
  /// The colour of the part of a replayed stroke that may still change.
  package let tailColor: Color?

  init(of board: Board, panes: [PaneFrame]) {
    self.panes = panes
    viewport = board.viewport
    paper = board.drawing.paper
    backdrop = board.drawing.backdrop
    pages = board.panes.pages
    overprints = board.panes.overprints
    isPaperDark = board.panes.isPaperDark
    pictureOutlines = board.panes.pictureOutlines
    isInking = board.isInking
    overlays = board.panes.overlays
    tailColor = board.activity.replay == nil ? nil : Self.replayedTail
    var marks: [Mark] = []
    switch board.activity {
    case .idle, .replaying, .filling:
      floating = nil
    case .dragging(let gesture):
      floating = gesture.floating
      marks = gesture.marks(on: board)
    case .stamping(let stamp):
      floating = board.pointer.map {
        stamp.floating(at: board.viewport.sheetPoint(at: $0), on: board)
      }
    case .typing(let typing):
      floating = typing.floating
      marks = typing.marks(in: viewport)
    }
    let move = board.activity.gesture?.floating?.transform ?? .identity
    let handles = Handles(of: board, after: move)?.marks(isIdle: board.activity.isIdle)
    self.marks = (handles ?? []) + marks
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

  /// The pointer's picture over a pane.
  var cursor: Cursor {
    guard let pointer, let tool = shownTool else { return .named("crosshair") }
    if activity.typing?.isOnEdge(pointer, in: viewport) == true { return .named("ew-resize") }
    return Handles(of: self)?.grip(at: pointer)?.cursor ?? tool.cursor
  }
}
