import Document
import Ink

extension Activity {
  /// What a selecting tool does with a press on a handle, a shape or a selection that lines up.
  /// Nil leaves the press to the tool.
  static func arranging(from press: Press, on board: Board) -> Activity? {
    if let gesture = Handles.gesture(for: press, on: board) { return .dragging(gesture) }
    guard !press.modifiers.contains(.shift) else { return nil }
    let point = board.viewport.sheetPoint(at: press.sample.position)
    if press.clicks == 2, let typing = Typing(labellingShapeAt: point, on: board) {
      board.select([])
      return .typing(typing)
    }
    let grip = board.selection.grip(at: press.sample.position, in: board.viewport)
    let isOneShape = Handles(of: board).replaceBox
    if grip == nil || isOneShape {
      // A shape is picked up at once, even within the box of another.
      let reach = board.pickingReach
      let touch = Sweep(from: point, to: point, radius: reach)
      if let item = board.drawing.items(in: touch.bounds).last(where: touch.touches),
        item.asShape != nil
      {
        board.select([item])
      } else if grip == nil {
        return nil
      }
    } else if grip != .body {
      return nil
    }
    return AligningGesture(from: press, on: board).map(Activity.dragging)
  }
}
