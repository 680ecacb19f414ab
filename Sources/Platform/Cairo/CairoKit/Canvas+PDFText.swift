import CCairo
import Document
import Ink
import Shapes

extension Canvas {
  var isPDF: Bool { cairo_surface_get_type(cairo_get_target(handle)) == CAIRO_SURFACE_TYPE_PDF }

  /// Draws `lettering` so that it can be searched and copied. If its font is not here, its outline
  /// shows, under text that is too faint to see.
  func drawSearchable(_ lettering: Lettering, transform: Transform) {
    within(lettering.frame.then(Affine(transform))) {
      if drawAsText(lettering) { return }
      fill(lettering.outline, with: lettering.color)
      let layout = Typeface.plain.layout(lettering.text, wrapWidth: lettering.wrapWidth)
      let glyphs = layout.outline.hull
      guard !glyphs.isEmpty, !lettering.outline.hull.isEmpty else { return }
      within(transform: Transform(fitting: glyphs, in: lettering.outline.hull)) {
        // Cairo leaves out what is wholly transparent.
        drawGlyphs(of: layout, in: Color(red: 128, green: 128, blue: 128, alpha: 1))
      }
    }
  }
}
