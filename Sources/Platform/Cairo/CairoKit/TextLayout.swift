import CCairo
import Document
import Ink

/// Text in any script, shaped by Pango. It is never read as markup.
package final class TextLayout {
  static let unit = Double(PANGO_SCALE)

  let handle: OpaquePointer

  /// Has Pango read the list of fonts on a thread of its own, ahead of the first layout.
  package static func startLoadingFonts() { _ = pango_cairo_font_map_get_default() }

  /// Lays out `text` at `size` units to the em, wrapped and then cut short to fit `box` if given.
  package convenience init(
    _ text: String, size: Double, isBold: Bool = false, fitting box: Rect? = nil
  ) {
    self.init(text, size: size, isBold: isBold, wrapWidth: box?.width)
    // A height has Pango load more fonts for their metrics, so text that fits does without.
    guard let box, bounds.height > box.height else { return }
    pango_layout_set_height(handle, Self.pangoLength(max(box.height, 1)))
    pango_layout_set_ellipsize(handle, PANGO_ELLIPSIZE_END)
  }

  /// Lays out all of `text`, in lines no longer than `wrapWidth` if given.
  package init(_ text: String, size: Double, isBold: Bool = false, wrapWidth: Double?) {
    let context = pango_font_map_create_context(pango_cairo_font_map_get_default())
    let options = cairo_font_options_create()
    let font = pango_font_description_new()
    defer {
      pango_font_description_free(font)
      cairo_font_options_destroy(options)
      g_object_unref(UnsafeMutableRawPointer(context))
    }
    // Unhinted metrics make a layout the same at every scale.
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF)
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_SLIGHT)
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY)
    pango_cairo_context_set_font_options(context, options)
    pango_context_set_round_glyph_positions(context, 0)
    pango_font_description_set_family(font, "Inter,sans-serif")
    pango_font_description_set_weight(font, isBold ? PANGO_WEIGHT_SEMIBOLD : PANGO_WEIGHT_NORMAL)
    pango_font_description_set_absolute_size(font, size * Self.unit)
    handle = pango_layout_new(context)
    pango_layout_set_font_description(handle, font)
    pango_layout_set_text(handle, text, -1)
    // Inter would make × of the x in 1x2, and an arrow of ->. Other scripts need the feature.
    if text.utf8.contains(where: Self.startsSubstitution) {
      let features = pango_attr_list_from_string("0 4294967295 font-features \"calt=0\"")
      pango_layout_set_attributes(handle, features)
      pango_attr_list_unref(features)
    }
    pango_layout_set_wrap(handle, PANGO_WRAP_WORD_CHAR)
    if let wrapWidth { pango_layout_set_width(handle, Self.pangoLength(max(wrapWidth, 1))) }
  }

  deinit { g_object_unref(UnsafeMutableRawPointer(handle)) }

  private static func startsSubstitution(_ byte: UInt8) -> Bool {
    "0123456789<>".utf8.contains(byte)
  }

  static func pangoLength(_ length: Double) -> Int32 {
    Int32(clamping: Int(saturating: length * unit))
  }

  /// The room that the lines take, from the origin.
  package var bounds: Rect {
    var width: Int32 = 0
    var height: Int32 = 0
    pango_layout_get_size(handle, &width, &height)
    return Rect(width: Double(width) / Self.unit, height: Double(height) / Self.unit)
  }

  /// How far below the origin the first line stands.
  package var baseline: Double { Double(pango_layout_get_baseline(handle)) / Self.unit }

  /// Fills outlines: Cairo 1.16 moves cached glyphs to whole pixels, which spaces them unevenly.
  package func draw(on canvas: Canvas, at origin: Point, color: Color) {
    canvas.use(.solid(color))
    cairo_move_to(canvas.handle, origin.x, origin.y)
    pango_cairo_layout_path(canvas.handle, handle)
    cairo_fill(canvas.handle)
  }

  /// The glyphs as a path to fill.
  package var outline: [PathElement] {
    // Cairo drops glyphs that lie far outside a surface, so this one has no edges.
    let surface = cairo_recording_surface_create(CAIRO_CONTENT_ALPHA, nil)
    let context = cairo_create(surface)
    defer {
      cairo_destroy(context)
      cairo_surface_destroy(surface)
    }
    pango_cairo_layout_path(context, handle)
    guard let path = cairo_copy_path(context) else { return [] }
    defer { cairo_path_destroy(path) }
    let data = UnsafeBufferPointer(start: path.pointee.data, count: Int(path.pointee.num_data))
    var elements: [PathElement] = []
    var index = 0
    func point(_ offset: Int) -> Point {
      Point(x: data[index + offset].point.x, y: data[index + offset].point.y)
    }
    while index < data.count {
      switch data[index].header.type {
      case CAIRO_PATH_MOVE_TO:
        // Cairo adds a move after each close; one that starts nothing would widen the bounds.
        if case .move = elements.last { elements.removeLast() }
        elements.append(.move(to: point(1)))
      case CAIRO_PATH_LINE_TO: elements.append(.line(to: point(1)))
      case CAIRO_PATH_CURVE_TO:
        elements.append(.curve(control1: point(1), control2: point(2), to: point(3)))
      default: elements.append(.close)
      }
      index += Int(data[index].header.length)
    }
    if case .move = elements.last { elements.removeLast() }
    return elements
  }
}

extension Item {
  /// Text, `size` units to the em, with the top left of its first line at `origin`.
  ///
  /// `wrapWidth` is in the lettering's own units, of which an em has `letteringSize`.
  package init(
    text: String, size: Double, isBold: Bool = false, wrapWidth: Double? = nil, color: Color,
    at origin: Point
  ) {
    let layout = TextLayout(text, size: Self.letteringSize, isBold: isBold, wrapWidth: wrapWidth)
    self.init(
      .lettering(
        Lettering(text: text, color: color, outline: layout.outline, wrapWidth: wrapWidth)),
      transform: Transform(scale: size / Self.letteringSize, offset: origin))
  }
}
