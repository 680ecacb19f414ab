import Ink

extension Widget {
  private enum Part: String, WidgetName { case pane }

  /// One of a board's panes, where the layout has put it.
  static func pane(_ index: Int, of board: Board, _ label: Wording, in layout: Layout) -> Widget {
    let view = board.panes[index]
    return Widget(
      Part.pane[index], .canvas, label, look: .pane(view.id),
      frame: layout.frame(ofPixels: view.frame), behavior: .pane(board, index: index))
  }
}
