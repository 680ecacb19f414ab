import Glibc
import Ink

extension Point {
  package var angle: Double { atan2(y, x) }

  /// The turn from this direction to another, within half a turn either way.
  package func angle(to other: Point) -> Double { atan2(cross(other), dot(other)) }

  package func turned(by angle: Double) -> Point { self * cos(angle) + perpendicular * sin(angle) }
}
