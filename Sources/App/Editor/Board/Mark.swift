import Document
import Ink

/// A shape over the ink that is no part of the drawing, such as a handle. It is in a pane's pixels.
package struct Mark: Hashable {
  package static let accent = Color(hex: 0x2F6FED)

  package var path: [PathElement]
  package var fill: Color?
  package var stroke: Color?
  package var width: Double = 1
  package var dashes: [Double] = []

  package init(
    path: [PathElement], fill: Color? = nil, stroke: Color? = nil, width: Double = 1,
    dashes: [Double] = []
  ) {
    self.path = path
    self.fill = fill
    self.stroke = stroke
    self.width = width
    self.dashes = dashes
  }

  package var bounds: Rect { path.hull.expanded(by: width + 1) }

  /// A knob to drag.
  package static func handle(at center: Point, scale: Double) -> Mark {
    Mark(
      path: .circle(center: center, radius: 4.5 * scale), fill: .white, stroke: accent,
      width: 1.5 * scale)
  }
}
