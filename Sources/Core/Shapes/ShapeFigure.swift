import Ink

/// The geometry of a tidy shape. It is only points, so any affine map of it is a figure again.
package struct ShapeFigure: Hashable, Sendable {
  package enum Kind: String, CaseIterable, Sendable {
    case line, arrow, rectangle, ellipse, triangle

    package var isClosed: Bool { self != .line && self != .arrow }
    package var pointCount: Int { isClosed ? 3 : 2 }
  }

  /// The angle between an arrow's shaft and each of its barbs.
  private static let barbAngle: Double = .pi / 6.5
  /// The length of the handles that make a cubic closest to a quarter of the unit circle.
  private static let quarterHandle: Double = 0.551915

  package let kind: Kind
  /// The tail and the tip of a line or an arrow, the corners of a triangle, or three successive
  /// corners of a rectangle or of the box round an ellipse.
  package private(set) var points: [Point]

  package init(_ kind: Kind, points: [Point]) {
    precondition(points.count == kind.pointCount)
    self.kind = kind
    self.points = points
  }

  /// A rectangle or an ellipse, from the steps between its centre and the middles of two sides.
  init(_ kind: Kind, center: Point, across: Point, down: Point) {
    let corners = [center - across - down, center + across - down, center + across + down]
    self.init(kind, points: corners)
  }

  /// In order round the figure; for an ellipse, round its box.
  package var corners: [Point] {
    isBox ? points + [points[0] + points[2] - points[1]] : points
  }

  package var center: Point { corners.mean }

  package func mapPoints(_ move: (Point) -> Point) -> ShapeFigure {
    ShapeFigure(kind, points: points.map(move))
  }

  /// The way that a pen of the given width draws the figure without lifting.
  package func path(penWidth: Double) -> [Cubic] {
    switch kind {
    case .line: Self.lines(through: points)
    case .arrow: Self.lines(through: points + head(penWidth: penWidth))
    case .rectangle, .triangle: Self.lines(through: corners + [points[0]])
    case .ellipse: quarters
    }
  }

  /// One barb, the tip again, and the other barb.
  private func head(penWidth: Double) -> [Point] {
    let shaft = points[0] - points[1]
    let barb = shaft.normalized * min(shaft.length * 0.4, penWidth * 7)
    let tip = points[1]
    return [tip + barb.turned(by: Self.barbAngle), tip, tip + barb.turned(by: -Self.barbAngle)]
  }

  private var quarters: [Cubic] {
    let corners = corners
    return corners.indices.map { index in
      let corner = corners[(index + 1) % 4]
      let start = corners[index].interpolated(to: corner, by: 0.5)
      let end = corner.interpolated(to: corners[(index + 2) % 4], by: 0.5)
      return Cubic(
        start: start, control1: start.interpolated(to: corner, by: Self.quarterHandle),
        control2: end.interpolated(to: corner, by: Self.quarterHandle), end: end)
    }
  }

  private static func lines(through points: [Point]) -> [Cubic] {
    zip(points, points.dropFirst()).map { Cubic(lineFrom: $0, to: $1) }
  }
}
