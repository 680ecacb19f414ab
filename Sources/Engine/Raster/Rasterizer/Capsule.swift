import Ink

/// The hull of two discs, set up to tell how much of a pixel it covers.
struct Capsule {
  private let start: (x: Float, y: Float)
  private let axis: (x: Float, y: Float)
  private let length: Float
  private let radius: Float
  /// The sine and the tangent of the angle between a side and the axis.
  private let growth: Float
  private let slope: Float

  @inline(__always) init(from first: Disc, to second: Disc) {
    let step = second.center - first.center
    let distance = step.length
    guard abs(second.radius - first.radius) < distance * 0.999_999 else {
      let outer = first.radius > second.radius ? first : second
      start = (Float(outer.center.x), Float(outer.center.y))
      radius = Float(outer.radius)
      axis = (1, 0)
      length = 0
      growth = 0
      slope = 0
      return
    }
    let inverse = 1 / distance
    start = (Float(first.center.x), Float(first.center.y))
    radius = Float(first.radius)
    axis = (Float(step.x * inverse), Float(step.y * inverse))
    length = Float(distance)
    growth = Float((second.radius - first.radius) * inverse)
    slope = growth / (1 - growth * growth).squareRoot()
  }

  /// Four pixels side by side, measured from the start along the axis and across it.
  struct Position {
    var along: Lanes
    var across: Lanes
  }

  /// The position of the pixels whose top left corner is given.
  @inline(__always) func position(x: Float, y: Float) -> Position {
    let (along, across) = place(x: x + 0.5, y: y + 0.5)
    return Position(along: along + Lanes.columns * axis.x, across: across - Lanes.columns * axis.y)
  }

  @inline(__always) func position(_ from: Position, right pixels: Float) -> Position {
    Position(along: from.along + pixels * axis.x, across: from.across - pixels * axis.y)
  }

  @inline(__always) func position(_ from: Position, down pixels: Float) -> Position {
    Position(along: from.along + pixels * axis.y, across: from.across + pixels * axis.x)
  }

  /// The coverage of the block whose top row is at `top`.
  ///
  /// It is the overlap of a pixel's width with the ink's, measured across the stroke, so a line
  /// thinner than a pixel grows fainter and not narrower.
  @inline(__always) func coverage(below top: Position) -> Block {
    Block { row in
      let pixels = row == 0 ? top : position(top, down: row)
      let along = pixels.along
      let across = pixels.across
      let nearest = (along + across.magnitude * slope).atMost(Lanes(repeating: length))
        .atLeast(.zero)
      let beyond = along - nearest
      let reach = radius + nearest * growth
      return (reach + 0.5 - (beyond * beyond + across * across).root).atMost(reach + reach)
    }
  }

  /// How far inside the edge a point is; negative outside.
  @inline(__always) func depth(x: Float, y: Float) -> Float {
    let (along, across) = place(x: x, y: y)
    let nearest = min(max(along + abs(across) * slope, 0), length)
    let beyond = along - nearest
    return radius + nearest * growth - (beyond * beyond + across * across).squareRoot()
  }

  @inline(__always) private func place(x: Float, y: Float) -> (along: Float, across: Float) {
    let x = x - start.x
    let y = y - start.y
    return (x * axis.x + y * axis.y, y * axis.x - x * axis.y)
  }
}
