import Ink
import QPDFKit
import Shapes

/// As a PDF matrix.
extension Affine {
  init?(_ object: PDFObject) {
    let numbers = object.elements.compactMap(\.number)
    guard numbers.count == 6 else { return nil }
    let points = [0, 2, 4].map { Point(x: numbers[$0], y: numbers[$0 + 1]) }
    self.init(across: points[0], down: points[1], offset: points[2])
  }

  /// Turns anticlockwise, where y is down. Unlike a turn by an angle, it is exact.
  init(quarterTurns: Int, about center: Point) {
    var across = Point(x: 1, y: 0)
    for _ in 0..<quarterTurns { across = -across.perpendicular }
    self = Affine(across: across, down: across.perpendicular, offset: center).starting(at: -center)
  }

  /// Stretches `source` to cover `target`.
  init(from source: Rect, to target: Rect) {
    self.init(
      across: Point(x: target.width / source.width, y: 0),
      down: Point(x: 0, y: target.height / source.height), offset: target.origin)
    self = starting(at: -source.origin)
  }

  /// The same mapping for coordinates that are measured from `point`.
  func starting(at point: Point) -> Affine {
    Affine(across: across, down: down, offset: apply(point))
  }

  /// Content that draws the XObject `name` through this matrix.
  func drawing(_ name: String) -> String {
    "q \(numbers.map { $0.decimal(places: 6) }.joined(separator: " ")) cm /\(name) Do Q\n"
  }
}
