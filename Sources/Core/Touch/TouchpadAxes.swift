import Ink

/// Takes a touchpad's units, which may differ between its two axes, to millimetres.
package struct TouchpadAxes: Equatable, Sendable {
  package struct Axis: Equatable, Sendable {
    let range: ClosedRange<Double>
    /// Units to the millimetre, or 0 if the driver does not know.
    let resolution: Double

    /// Nil for an axis with no length.
    package init?(minimum: Int, maximum: Int, resolution: Int) {
      guard maximum > minimum else { return nil }
      range = Double(minimum)...Double(maximum)
      self.resolution = Double(resolution)
    }

    fileprivate var length: Double { range.upperBound - range.lowerBound }
  }

  /// In mm, for a touchpad that does not give its size.
  private static let usualWidth: Double = 100

  private let x: Axis
  private let y: Axis
  private let resolution: Point

  package init(x: Axis, y: Axis) {
    self.x = x
    self.y = y
    let assumed = x.length / Self.usualWidth
    let isKnown = x.resolution > 0 && y.resolution > 0
    resolution = isKnown ? Point(x: x.resolution, y: y.resolution) : Point(x: assumed, y: assumed)
  }

  /// In mm.
  package var size: Point { Point(x: x.length / resolution.x, y: y.length / resolution.y) }

  /// Some touchpads report beyond their own range, which counts as their edge.
  package func millimetres(at units: Point) -> Point {
    Point(
      x: (units.x.clamped(to: x.range) - x.range.lowerBound) / resolution.x,
      y: (units.y.clamped(to: y.range) - y.range.lowerBound) / resolution.y)
  }
}
