import Document
import Ink
import Shapes

/// A shape as it is stored: the lines of its text are items, whose content comes before it.
struct StoredShape: Sendable {
  var shape: Shape
  var lines: [StoredItem] = []
}

extension [UInt8] {
  mutating func appendShape(_ stored: StoredShape) {
    let shape = stored.shape
    appendFlags(Flags(shape.fill != nil, shape.label != nil, shape.number != nil))
    appendBlock(shape.figure.kind.rawValue.utf8)
    appendColumn(shape.figure.points.flatMap { [$0.x, $0.y] } + [shape.startTime])
    appendPen(shape.pen)
    if let fill = shape.fill { appendColor(fill) }
    if let label = shape.label {
      appendBlock(label.text.utf8)
      appendColumn([label.size, label.angle])
      appendItems(stored.lines)
    }
    if let number = shape.number { appendSigned(number) }
  }

  mutating func appendAffine(_ map: Affine) {
    appendColumn(map.numbers)
  }
}

extension ByteReader {
  mutating func shape(budget: ReadBudget) throws(FormatError) -> StoredShape {
    let flags = try flags(known: 3)
    guard let kind = ShapeFigure.Kind(rawValue: try string()) else { throw Self.damaged }
    let numbers = try column(of: 2 * kind.pointCount + 1)
    let figure = ShapeFigure(kind, points: numbers.points)
    var stored = StoredShape(shape: Shape(figure, pen: try pen()))
    stored.shape.startTime = numbers[2 * kind.pointCount]
    if flags[0] { stored.shape.fill = try color() }
    if flags[1] {
      let text = try string()
      let numbers = try column(of: 2)
      stored.shape.label = Shape.Label(text: text, size: numbers[0], lines: [], angle: numbers[1])
      stored.lines = try items(budget: budget)
    }
    if flags[2] { stored.shape.number = try signed() }
    return stored
  }

  mutating func affine() throws(FormatError) -> Affine {
    let points = try column(of: 6).points
    return Affine(across: points[0], down: points[1], offset: points[2])
  }
}

extension [Double] {
  fileprivate var points: [Point] {
    (0..<count / 2).map { Point(x: self[2 * $0], y: self[2 * $0 + 1]) }
  }
}
