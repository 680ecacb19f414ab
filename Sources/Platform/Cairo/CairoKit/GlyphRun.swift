import CCairo
import Ink

/// Glyphs of one font from left to right, with the text that each cluster of them stands for.
///
/// Pango would hand right-to-left text to Cairo in reading order. Programs that search a PDF expect
/// the order on the page, and take such words apart.
struct GlyphRun {
  let font: OpaquePointer?
  /// These are drawn as pictures, and not by `draw`.
  private(set) var colorGlyphs: [cairo_glyph_t] = []
  /// Where each cluster lies in the layout's UTF-8, and the room that it takes on its line.
  private(set) var places: [(bytes: Range<Int>, box: Rect)] = []
  private let isRightToLeft: Bool
  private var glyphs: [cairo_glyph_t] = []
  private var clusters: [cairo_text_cluster_t] = []
  private var text: [UInt8] = []

  /// `origin` is the left end of its baseline, `line` the heights that it takes, and `source` the whole text of its layout.
  fileprivate init(_ run: PangoGlyphItem, origin: Point, line: ClosedRange<Double>, source: [UInt8])
  {
    let item = run.item.pointee
    let count = Int(run.glyphs.pointee.num_glyphs)
    let shaped = UnsafeBufferPointer(start: run.glyphs.pointee.glyphs, count: count)
    let starts = UnsafeBufferPointer(start: run.glyphs.pointee.log_clusters, count: count).map(
      Int.init)
    let edges = Set(starts).sorted()
    let ends = Dictionary(uniqueKeysWithValues: zip(edges, edges.dropFirst() + [Int(item.length)]))
    font = pango_cairo_font_get_scaled_font(OpaquePointer(item.analysis.font))
    isRightToLeft = !item.analysis.level.isMultiple(of: 2)
    var pen = origin
    var current: Int?
    for (glyph, start) in zip(shaped, starts) {
      let place =
        pen + Point(x: Double(glyph.geometry.x_offset), y: Double(glyph.geometry.y_offset))
        / TextLayout.unit
      let range = Int(item.offset) + start..<Int(item.offset) + (ends[start] ?? start)
      if places.last?.bytes != range {
        places.append(
          (range, Rect(minX: pen.x, minY: line.lowerBound, maxX: pen.x, maxY: line.upperBound)))
      }
      pen.x += Double(glyph.geometry.width) / TextLayout.unit
      places[places.count - 1].box.maxX = pen.x
      // From here up, a glyph's number stands for an empty or a missing one.
      guard glyph.glyph < PANGO_GLYPH_EMPTY else { continue }
      guard glyph.attr.is_color == 0 else {
        colorGlyphs.append(cairo_glyph_t(index: UInt(glyph.glyph), x: place.x, y: place.y))
        continue
      }
      if start != current {
        let bytes = source.dropFirst(range.lowerBound).prefix(range.count)
        let scalars = Array(String(decoding: bytes, as: UTF8.self).unicodeScalars)
        text += (isRightToLeft ? scalars.reversed() : scalars).flatMap(\.utf8)
        clusters.append(cairo_text_cluster_t(num_bytes: Int32(bytes.count), num_glyphs: 0))
        current = start
      }
      clusters[clusters.count - 1].num_glyphs += 1
      glyphs.append(cairo_glyph_t(index: UInt(glyph.glyph), x: place.x, y: place.y))
    }
  }

  fileprivate var textInPageOrder: String { String(decoding: text, as: UTF8.self) }

  /// A reader has to guess the order of right-to-left words, and cannot share a letter among glyphs.
  fileprivate var readsBackPlainly: Bool {
    !isRightToLeft && colorGlyphs.isEmpty && clusters.allSatisfy { $0.num_glyphs == 1 }
  }

  /// Its layout has to be alive, as that keeps the font.
  func draw(on canvas: Canvas) {
    guard let font, !glyphs.isEmpty else { return }
    cairo_set_scaled_font(canvas.handle, font)
    cairo_show_text_glyphs(
      canvas.handle, text.map(CChar.init(truncatingIfNeeded:)), Int32(text.count), glyphs,
      Int32(glyphs.count), clusters, Int32(clusters.count), cairo_text_cluster_flags_t(0))
  }
}

extension TextLayout {
  /// Whether a PDF reader gets the text back from nothing but the glyphs and their order.
  package var readsBackPlainly: Bool { hasEveryGlyph && glyphRuns.allSatisfy(\.readsBackPlainly) }

  /// The text of one line, from left to right.
  package var textInPageOrder: String {
    glyphRuns.map(\.textInPageOrder).joined()
  }

  var clusters: [(bytes: Range<Int>, box: Rect)] { glyphRuns.flatMap(\.places) }

  /// Without the boxes that stand for missing glyphs.
  var glyphRuns: [GlyphRun] {
    let source = Array(String(cString: pango_layout_get_text(handle)).utf8)
    let iterator = pango_layout_get_iter(handle)
    defer { pango_layout_iter_free(iterator) }
    var runs: [GlyphRun] = []
    repeat {
      // Each line ends with a run that is not there.
      guard let run = pango_layout_iter_get_run_readonly(iterator) else { continue }
      var box = PangoRectangle()
      pango_layout_iter_get_run_extents(iterator, nil, &box)
      let origin = Point(x: Double(box.x), y: Double(pango_layout_iter_get_baseline(iterator)))
      let line = Double(box.y) / Self.unit...Double(box.y + max(box.height, 0)) / Self.unit
      runs.append(GlyphRun(run.pointee, origin: origin / Self.unit, line: line, source: source))
    } while pango_layout_iter_next_run(iterator) != 0
    return runs
  }
}
