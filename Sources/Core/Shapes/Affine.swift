import Ink

/// A map that keeps straight lines straight: any turn, stretch, mirroring and shift.
package struct Affine: Hashable, Sendable {
  /// Where a step of one to the right goes.
  package var across: Point
  /// Where a step of one down goes.
  package var down: Point
  package var offset: Point

  package static let identity = Affine(.identity)

  package init(across: Point, down: Point, offset: Point = .zero) {
    self.across = across
    self.down = down
    self.offset = offset
  }

  package init(_ transform: Transform) {
    self.init(
      across: Point(x: transform.scale, y: 0), down: Point(x: 0, y: transform.scale),
      offset: transform.offset)
  }

  /// Turns clockwise on screen, by radians.
  package init(turning angle: Double, about anchor: Point) {
    self.init(across: Point(angle: angle), down: Point(angle: angle).perpendicular)
    offset = anchor - apply(anchor)
  }

  /// Stretches along the direction of `axis` alone. A negative factor mirrors.
  package init(stretching factor: Double, along axis: Point, about anchor: Point) {
    let unit = axis.normalized
    let gain = unit * (factor - 1)
    self.init(across: Point(x: 1, y: 0) + gain * unit.x, down: Point(x: 0, y: 1) + gain * unit.y)
    offset = anchor - apply(anchor)
  }

  /// The factor by which areas grow; negative if the map mirrors.
  package var determinant: Double { across.cross(down) }

  /// In the order of a matrix in PDF and SVG.
  package var numbers: [Double] { [across, down, offset].flatMap { [$0.x, $0.y] } }

  package var inverse: Affine {
    var inverse = Affine(
      across: Point(x: down.y, y: -across.y) / determinant,
      down: Point(x: -down.x, y: across.x) / determinant)
    inverse.offset = -inverse.apply(offset)
    return inverse
  }

  package func then(_ next: Affine) -> Affine {
    Affine(
      across: next.applyToStep(across), down: next.applyToStep(down), offset: next.apply(offset))
  }

  package func apply(_ point: Point) -> Point { applyToStep(point) + offset }
  package func applyToStep(_ step: Point) -> Point { across * step.x + down * step.y }

  /// The upright box round what `rect` becomes.
  package func apply(_ rect: Rect) -> Rect { Rect(around: rect.corners.map(apply)) }
}

extension PathElement {
  package func applying(_ map: Affine) -> PathElement {
    switch self {
    case .move(let point): .move(to: map.apply(point))
    case .line(let point): .line(to: map.apply(point))
    case .curve(let first, let second, let end):
      .curve(control1: map.apply(first), control2: map.apply(second), to: map.apply(end))
    default: self
    }
  }
}
