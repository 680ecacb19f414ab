import Ink

/// The pointer's picture.
package enum Cursor: Hashable, Sendable {
  /// One from the desktop's theme, by its CSS name.
  case named(String)
  /// An icon, with the point of it that points.
  case icon(Icon, tip: Point)
  case ring(radius: Double)
}
