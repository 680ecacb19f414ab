import Ink
import QPDFKit

/// A PDF matrix. Unlike a `Transform` it can turn and flip.
struct Matrix {
  /// Where a step of one unit along x goes.
  var xAxis: Point
  var yAxis: Point
  var origin: Point

  func apply(_ point: Point) -> Point { origin + xAxis * point.x + yAxis * point.y }

  /// The box round the image of `rect`.
  func apply(_ rect: Rect) -> Rect { Rect(around: rect.corners.map(apply)) }

  func apply(_ path: [PathElement]) -> [PathElement] {
    path.map { element in
      switch element {
      case .move(let point): .move(to: apply(point))
      case .line(let point): .line(to: apply(point))
      case .curve(let first, let second, let end):
        .curve(control1: apply(first), control2: apply(second), to: apply(end))
      case .close: .close
      }
    }
  }

  /// The same mapping for coordinates that are measured from `point`.
  func starting(at point: Point) -> Matrix {
    Matrix(xAxis: xAxis, yAxis: yAxis, origin: apply(point))
  }

  /// The way back, for a matrix that flattens nothing.
  var inverse: Matrix {
    let determinant = xAxis.x * yAxis.y - xAxis.y * yAxis.x
    return Matrix(
      xAxis: Point(x: yAxis.y, y: -xAxis.y) / determinant,
      yAxis: Point(x: -yAxis.x, y: xAxis.x) / determinant, origin: .zero
    ).starting(at: -origin)
  }

  func then(_ next: Matrix) -> Matrix {
    Matrix(
      xAxis: next.apply(xAxis) - next.origin, yAxis: next.apply(yAxis) - next.origin,
      origin: next.apply(origin))
  }

  var numbers: [Double] { [xAxis, yAxis, origin].flatMap { [$0.x, $0.y] } }

  /// Content that draws the XObject `name` through this matrix.
  func drawing(_ name: String) -> String {
    "q \(numbers.map { $0.decimal(places: 6) }.joined(separator: " ")) cm /\(name) Do Q\n"
  }
}

extension Matrix {
  init?(_ object: PDFObject) {
    let numbers = object.elements.compactMap(\.number)
    guard numbers.count == 6 else { return nil }
    let points = [0, 2, 4].map { Point(x: numbers[$0], y: numbers[$0 + 1]) }
    self.init(xAxis: points[0], yAxis: points[1], origin: points[2])
  }

  init(_ transform: Transform) {
    self.init(
      xAxis: Point(x: transform.scale, y: 0), yAxis: Point(x: 0, y: transform.scale),
      origin: transform.offset)
  }

  /// Turns anticlockwise, where y is down.
  init(quarterTurns: Int, about center: Point) {
    var across = Point(x: 1, y: 0)
    for _ in 0..<quarterTurns { across = -across.perpendicular }
    self = Matrix(xAxis: across, yAxis: across.perpendicular, origin: center).starting(at: -center)
  }

  /// Stretches `source` to cover `target`.
  init(from source: Rect, to target: Rect) {
    self.init(
      xAxis: Point(x: target.width / source.width, y: 0),
      yAxis: Point(x: 0, y: target.height / source.height), origin: target.origin)
    self = starting(at: -source.origin)
  }
}

extension Rect {
  /// A PDF rectangle with some area, which may give any two opposite corners.
  init?(_ object: PDFObject) {
    let numbers = object.elements.compactMap(\.number).filter { abs($0) < 1e9 }
    guard numbers.count == 4 else { return nil }
    self.init(Point(x: numbers[0], y: numbers[1]), Point(x: numbers[2], y: numbers[3]))
    if isEmpty { return nil }
  }

  var pdfValue: PDFValue { .array([minX, minY, maxX, maxY].map(PDFValue.real)) }
}
