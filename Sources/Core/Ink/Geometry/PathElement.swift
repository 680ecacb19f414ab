/// One step of a vector path, as SVG, PDF and Cairo know them.
public enum PathElement: Hashable, Codable, Sendable {
  /// Starts a contour.
  case move(to: Point)
  /// Continues with a straight line.
  case line(to: Point)
  /// Continues with a cubic Bézier curve.
  case curve(control1: Point, control2: Point, to: Point)
  /// Joins the contour to its start.
  case close

  package func applying(_ transform: Transform) -> PathElement {
    switch self {
    case .move(let point): .move(to: transform.apply(point))
    case .line(let point): .line(to: transform.apply(point))
    case .curve(let first, let second, let end):
      .curve(
        control1: transform.apply(first), control2: transform.apply(second),
        to: transform.apply(end))
    case .close: .close
    }
  }
}

extension [PathElement] {
  package static func polygon(_ corners: [Point]) -> [PathElement] {
    corners.prefix(1).map { .move(to: $0) } + corners.dropFirst().map { .line(to: $0) } + [.close]
  }

  /// The box round every point and control point.
  package var hull: Rect {
    reduce(.null) { box, element in
      switch element {
      case .move(let point), .line(let point): box.union(Rect(point, point))
      case .curve(let first, let second, let end):
        box.union(Rect(first, second)).union(Rect(end, end))
      case .close: box
      }
    }
  }
}
