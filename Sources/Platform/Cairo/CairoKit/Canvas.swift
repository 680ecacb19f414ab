import CCairo
import Document
import Ink

/// A Cairo drawing context. Lines have round caps and joins, and fills use the non-zero rule.
package final class Canvas {
  package enum Paint {
    case solid(Color)
    /// Colours spread evenly from one point to another.
    case gradient([Color], from: Point, to: Point)
  }

  let handle: OpaquePointer
  /// Cairo keeps its surface alive, but not the memory behind a borrowed one.
  private let target: AnyObject?

  init(surfaceHandle: OpaquePointer, target: AnyObject?) {
    handle = cairo_create(surfaceHandle)
    self.target = target
    cairo_set_line_cap(handle, CAIRO_LINE_CAP_ROUND)
    cairo_set_line_join(handle, CAIRO_LINE_JOIN_ROUND)
  }

  package convenience init(_ surface: Surface) {
    self.init(surfaceHandle: surface.handle, target: surface)
  }

  deinit { cairo_destroy(handle) }

  /// Runs `draw` clipped to `clip`, with `transform` applied inside that, and then undoes both.
  package func within(_ clip: Rect? = nil, transform: Transform = .identity, _ draw: () -> Void) {
    if let clip, clip.isEmpty { return }
    cairo_save(handle)
    if let clip {
      cairo_rectangle(handle, clip.minX, clip.minY, clip.width, clip.height)
      cairo_clip(handle)
    }
    cairo_translate(handle, transform.offset.x, transform.offset.y)
    cairo_scale(handle, transform.scale, transform.scale)
    draw()
    cairo_restore(handle)
  }

  package func fill(_ rect: Rect, with color: Color) {
    guard !rect.isEmpty else { return }
    use(.solid(color))
    cairo_rectangle(handle, rect.minX, rect.minY, rect.width, rect.height)
    cairo_fill(handle)
  }

  /// Makes `rect` transparent.
  package func clear(_ rect: Rect) {
    cairo_set_operator(handle, CAIRO_OPERATOR_CLEAR)
    fill(rect, with: .black)
    cairo_set_operator(handle, CAIRO_OPERATOR_OVER)
  }

  package func fill(_ path: [PathElement], with color: Color) { fill(path, with: .solid(color)) }

  package func fill(_ path: [PathElement], with paint: Paint) {
    use(paint)
    trace(path)
    cairo_fill(handle)
  }

  package func stroke(
    _ path: [PathElement], with color: Color, width: Double, dashes: [Double] = []
  ) {
    stroke(path, with: .solid(color), width: width, dashes: dashes)
  }

  package func stroke(
    _ path: [PathElement], with paint: Paint, width: Double, dashes: [Double] = []
  ) {
    use(paint)
    cairo_set_line_width(handle, width)
    cairo_set_dash(handle, dashes, Int32(dashes.count), 0)
    trace(path)
    cairo_stroke(handle)
  }

  /// Lays `surface` over the canvas. `quickly` gives up quality when shrinking, for a passing frame.
  package func draw(
    _ surface: Surface, transform: Transform = .identity, quickly: Bool = false
  ) {
    within(transform: transform) {
      cairo_set_source_surface(handle, surface.handle, 0, 0)
      if quickly { cairo_pattern_set_filter(cairo_get_source(handle), CAIRO_FILTER_BILINEAR) }
      cairo_paint(handle)
    }
  }

  func use(_ paint: Paint) {
    func unit(_ channel: UInt8) -> Double { Double(channel) / 255 }
    switch paint {
    case .solid(let color):
      cairo_set_source_rgba(
        handle, unit(color.red), unit(color.green), unit(color.blue), color.opacity)
    case .gradient(let colors, let start, let end):
      let pattern = cairo_pattern_create_linear(start.x, start.y, end.x, end.y)
      for (index, color) in colors.enumerated() {
        cairo_pattern_add_color_stop_rgba(
          pattern, Double(index) / Double(max(colors.count - 1, 1)), unit(color.red),
          unit(color.green), unit(color.blue), color.opacity)
      }
      cairo_set_source(handle, pattern)
      cairo_pattern_destroy(pattern)
    }
  }

  private func trace(_ path: [PathElement]) {
    for element in path {
      switch element {
      case .move(let point): cairo_move_to(handle, point.x, point.y)
      case .line(let point): cairo_line_to(handle, point.x, point.y)
      case .curve(let first, let second, let end):
        cairo_curve_to(handle, first.x, first.y, second.x, second.y, end.x, end.y)
      case .close: cairo_close_path(handle)
      }
    }
  }
}
