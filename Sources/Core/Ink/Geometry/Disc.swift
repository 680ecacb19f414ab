/// The pen's footprint at one point. Ink is the union of the capsules between successive discs.
public struct Disc: Hashable, Codable, Sendable {
  /// The point on the centre line.
  public var center: Point
  /// Half the width of the ink there.
  public var radius: Double

  @inlinable package init(center: Point, radius: Double) {
    self.center = center
    self.radius = radius
  }

  package var bounds: Rect { Rect(center: center, radius: radius) }
}
