/// What sort of thing points.
package enum PointerKind: String, Sendable {
  case mouse, stylus, eraser, touch
  /// A finger's true place, in touchpad mode. At other times a touchpad is a mouse.
  case touchpad

  package var isPen: Bool { self == .stylus || self == .eraser }
}
