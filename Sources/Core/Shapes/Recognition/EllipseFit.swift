import Glibc
import Ink

/// The ellipse that lies closest to points which go round the origin at a distance of about one.
struct EllipseFit {
  /// From the unit circle to the ellipse.
  private var frame: Affine = .identity
  private var toCircle: Affine = .identity

  /// Seen from the right frame, the points' distances have no part that swings once in a turn,
  /// which is a shift, or twice, which is a stretch. Each round takes out what is left of those.
  init?(_ points: [Point]) {
    for _ in 0..<8 {
      var growth: Double = 0
      var shift = Point.zero
      var stretch = Point.zero
      for point in points.map(toCircle.apply) {
        let excess = (point.length - 1) / Double(points.count)
        growth += excess
        shift += point.normalized * excess
        stretch += Point(angle: 2 * point.angle) * excess
      }
      let correction = Affine(
        across: Point(x: 1 + growth + stretch.x, y: stretch.y),
        down: Point(x: stretch.y, y: 1 + growth - stretch.x), offset: shift)
      guard correction.determinant > 0 else { return nil }
      frame = correction.then(frame)
      toCircle = frame.inverse
    }
  }

  func distance(to point: Point) -> Double {
    point.distance(to: frame.apply(toCircle.apply(point).normalized))
  }

  /// The ellipse after `map`, in the box of its own axes.
  func figure(through map: Affine) -> ShapeFigure {
    let whole = frame.then(map)
    let excess = whole.across.dot(whole.across) - whole.down.dot(whole.down)
    let longest = Point(angle: atan2(2 * whole.across.dot(whole.down), excess) / 2)
    let across = whole.applyToStep(longest)
    let width = whole.applyToStep(longest.perpendicular).length
    return ShapeFigure(
      .ellipse, center: whole.offset, across: across, down: across.normalized.perpendicular * width)
  }
}
