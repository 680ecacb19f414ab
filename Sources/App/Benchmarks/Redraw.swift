import CairoKit
import Document
import Ink
import Rendering

/// A full redraw of 10,000 strokes that are all on screen, beside Cairo stroking their centre lines
/// at a constant width. Each time is the best of several interleaved rounds.
func redrawFigures() -> [Reading] {
  let items = syntheticItems(strokes: 10_000, in: screen.expanded(by: -60))
  let lines = items.compactMap(\.stroke).map { (path: centerLine(of: $0.curve), pen: $0.pen) }
  let surface = Surface.sparse(width: Int(screen.width), height: Int(screen.height))
  let canvas = Canvas(surface)
  func time(_ draw: () -> Void) -> Double {
    canvas.fill(screen, with: .white)
    return milliseconds(draw)
  }
  var ours: Double = .infinity
  var cairo: Double = .infinity
  for _ in 0..<3 {
    let stroking = time {
      for (path, pen) in lines { canvas.stroke(path, with: pen.color, width: pen.nib.width) }
    }
    cairo = min(cairo, stroking)
    for _ in 0..<3 {
      ours = min(ours, time { surface.draw(items, transform: .identity, clip: screen) })
    }
  }
  return [("redraw_ms", ours), ("redraw_cairo_ms", cairo), ("redraw_speedup", cairo / ours)]
}

private func centerLine(of curve: Curve) -> [PathElement] {
  curve.segments.prefix(1).map { .move(to: $0.path.start) }
    + curve.segments.map {
      .curve(control1: $0.path.control1, control2: $0.path.control2, to: $0.path.end)
    }
}
