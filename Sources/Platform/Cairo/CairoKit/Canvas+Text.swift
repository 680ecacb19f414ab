import CCairo
import Document
import Ink

extension Canvas {
  /// Draws `lettering`, in the units of its outline, as glyphs. In a PDF they can be searched and
  /// copied, and Cairo embeds only those that are used.
  ///
  /// - Returns: False, with nothing drawn, if the fonts here would not give the same outline.
  package func drawAsText(_ lettering: Lettering) -> Bool {
    guard let face = lettering.typeface else { return false }
    drawGlyphs(of: face.layout(lettering.text, wrapWidth: lettering.wrapWidth), in: lettering.color)
    return true
  }

  /// A PDF with each text on a page of its own and one subset of each font, or nil if Cairo fails.
  ///
  /// `transform` takes a layout to `page`, which lies at the origin.
  package static func pdf(
    of texts: [(lines: [(layout: TextLayout, origin: Point)], color: Color)], transform: Transform,
    page: Rect
  ) -> [UInt8]? {
    pdf(width: page.width, height: page.height) { canvas in
      for text in texts {
        for (layout, origin) in text.lines {
          canvas.within(transform: Transform(offset: origin).then(transform)) {
            canvas.drawGlyphs(of: layout, in: text.color)
          }
        }
        cairo_show_page(canvas.handle)
      }
    }
  }

  func drawGlyphs(of layout: TextLayout, in color: Color) {
    use(.solid(color))
    withExtendedLifetime(layout) { for run in layout.glyphRuns { run.draw(on: self) } }
  }
}
