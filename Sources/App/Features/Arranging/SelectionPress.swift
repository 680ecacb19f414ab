import Document
import Editor
import Ink

/// What a selecting tool does with a press on a handle, the selection or a shape.
/// Nil leaves the press to the tool.
func arrangingActivity(from press: Press, on board: ActivityContext) -> (any Activity)? {
  let position = press.sample.position
  let handles = Handles(of: board)
  let grip = handles?.grip(at: position)
  switch grip {
  case .point(let index): return ReshapeGesture(handle: index, from: press, on: board)
  case .side(let index): return WarpGesture(stretching: index, from: press, on: board)
  case .turn: return WarpGesture(turningFrom: press, on: board)
  case .body, .corner, nil: break
  }
  guard !press.modifiers.contains(.shift) else { return nil }
  let point = board.viewport.sheetPoint(at: position)
  if press.clicks == 2, let typing = Typing(labellingShapeAt: point, on: board) {
    board.select([])
    return typing
  }
  if case .corner(let index) = grip { return DragGesture(corner: index, from: position, on: board) }
  // A shape is picked up at once, even within the box of another.
  if grip == nil || handles?.areOfOneShape == true, let shape = board.shape(touchedAt: point) {
    board.select([shape])
  } else if grip == nil {
    return nil
  }
  return AligningGesture(from: press, on: board) ?? DragGesture(from: position, on: board)
}

extension ActivityContext {
  /// The topmost item at a point of the sheet, if that is a shape.
  fileprivate func shape(touchedAt point: Point) -> Item? {
    let touch = Sweep(from: point, to: point, radius: pickingReach)
    let item = drawing.items(in: touch.bounds).last(where: touch.touches)
    return item?.asShape == nil ? nil : item
  }
}
