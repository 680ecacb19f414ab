import Document
import Ink
import Shapes

extension Typing {
  /// The text of the shape at `point`. In a large shape that is only near its middle, so that other
  /// text can be put anywhere else in it.
  convenience init?(labellingShapeAt point: Point, on board: Board) {
    let reach = board.viewport.sheetLength(120)
    let shape = board.drawing.items(in: Rect(center: point, radius: 1)).last { item in
      item.figure.map { $0.contains(point) && $0.center.distance(to: point) <= reach } == true
    }
    guard let shape else { return nil }
    self.init(labelling: shape, size: board.textSize)
  }
}
