import Ink

extension Cubic {
  /// One over the radius of the bend, positive if it turns clockwise on screen; zero at a standstill.
  package func curvature(at t: Double) -> Double {
    let first = start - control1 * 2 + control2
    let acceleration = first.interpolated(to: control1 - control2 * 2 + end, by: t) * 6
    let velocity = velocity(at: t)
    let speed = velocity.length
    return speed > 1e-9 ? velocity.cross(acceleration) / (speed * speed * speed) : 0
  }
}
