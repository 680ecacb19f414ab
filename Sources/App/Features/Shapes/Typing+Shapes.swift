import Document
import Editor
import Ink
import Shapes

extension Typing {
  /// The text of the line or the shape at `point`. In a large shape that is only near its middle, so
  /// that other text can be put anywhere else in it.
  convenience init?(labellingShapeAt point: Point, on board: ActivityContext) {
    let reach = board.viewport.sheetLength(120)
    let touch = Sweep(from: point, to: point, radius: board.pickingReach)
    let shape = board.drawing.items(in: touch.bounds).last { item in
      guard let figure = item.figure else { return false }
      guard figure.kind.isClosed else { return touch.touches(item) }
      return figure.contains(point) && figure.center.distance(to: point) <= reach
    }
    guard let shape else { return nil }
    self.init(labelling: shape, on: board)
  }
}
