import Ink

extension Cubic {
  /// One over the radius of the bend, positive if it turns clockwise on screen; zero at a standstill.
  package func curvature(at t: Double) -> Double {
    let velocity = velocity(at: t)
    let speed = velocity.length
    return speed > 1e-9 ? velocity.cross(acceleration(at: t)) / (speed * speed * speed) : 0
  }

  /// The way that the curve sets out, even from a standstill. A dot has none.
  var startHeading: Point? {
    Self.firstStep(of: [control1 - start, control2 - start, end - start])
  }

  /// The way that the curve arrives.
  var endHeading: Point? { Self.firstStep(of: [end - control2, end - control1, end - start]) }

  private static func firstStep(of steps: [Point]) -> Point? { steps.first { $0.length > 1e-6 } }
}
