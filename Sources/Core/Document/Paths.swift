import Ink

extension [PathElement] {
  package static func polyline(_ points: some Collection<Point>) -> [PathElement] {
    points.prefix(1).map { .move(to: $0) } + points.dropFirst().map { .line(to: $0) }
  }

  package static func circle(center: Point, radius: Double) -> [PathElement] {
    roundedRect(Rect(center: center, radius: radius), radius: radius)
  }

  package static func roundedRect(_ rect: Rect, radius: Double) -> [PathElement] {
    // How far from the corner a quarter circle's control points lie, as a share of the radius.
    let inset = 1 - 0.552_285
    let radius = Swift.min(radius, rect.width / 2, rect.height / 2)
    var path: [PathElement] = []
    var heading = Point(x: 0, y: -radius)
    for corner in rect.corners {
      let next = heading.perpendicular
      path.append(path.isEmpty ? .move(to: corner - heading) : .line(to: corner - heading))
      path.append(
        .curve(
          control1: corner - heading * inset, control2: corner + next * inset, to: corner + next))
      heading = next
    }
    return path + [.close]
  }
}
