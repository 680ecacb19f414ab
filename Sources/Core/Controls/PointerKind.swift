/// What sort of thing points.
package enum PointerKind: String, Sendable {
  case mouse, stylus, eraser, touch

  package var isPen: Bool { self == .stylus || self == .eraser }
}
