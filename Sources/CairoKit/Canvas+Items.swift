import CCairo
import Document
import Ink

extension Canvas {
  /// Draws `item` with Cairo alone, so that a PDF gets it as vectors.
  package func draw(_ item: Item) {
    if let shape = item.shape {
      fill(shape.path, with: shape.color)
    } else if case .picture(let picture) = item.content {
      within(transform: item.transform) { draw(picture) }
    } else if case .group(let members) = item.content {
      for member in members { draw(member.applying(item.transform)) }
    }
  }

  private func draw(_ picture: Picture) {
    picture.pixels.withUnsafeBytes { bytes in
      guard let start = UnsafeMutableRawPointer(mutating: bytes.baseAddress) else { return }
      let source = Surface(
        borrowing: start, width: picture.width, height: picture.height, owner: self)
      cairo_set_source_surface(handle, source.handle, 0, 0)
      // Otherwise an enlarged picture fades out beyond its box.
      cairo_pattern_set_extend(cairo_get_source(handle), CAIRO_EXTEND_PAD)
      cairo_rectangle(handle, 0, 0, Double(picture.width), Double(picture.height))
      cairo_fill(handle)
      // This makes Cairo copy the pixels if it still needs them.
      cairo_surface_finish(source.handle)
    }
  }

  /// On a PDF, goes on to the next page.
  package func endPage() { cairo_show_page(handle) }

  /// A PDF file whose pages are measured in points from the top left corner, or nil if Cairo fails.
  package static func pdf(width: Double, height: Double, draw: (Canvas) -> Void) -> [UInt8]? {
    var bytes: [UInt8] = []
    let isWhole = withUnsafeMutablePointer(to: &bytes) { output in
      let surface = cairo_pdf_surface_create_for_stream(
        { output, data, count in
          output?.assumingMemoryBound(to: [UInt8].self).pointee
            .append(contentsOf: UnsafeBufferPointer(start: data, count: Int(count)))
          return CAIRO_STATUS_SUCCESS
        }, output, width, height)
      guard let surface else { return false }
      defer { cairo_surface_destroy(surface) }
      cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "Nibline")
      let canvas = Canvas(surfaceHandle: surface, target: nil)
      draw(canvas)
      let status = cairo_status(canvas.handle)
      cairo_surface_finish(surface)
      return status == CAIRO_STATUS_SUCCESS && cairo_surface_status(surface) == CAIRO_STATUS_SUCCESS
    }
    return isWhole ? bytes : nil
  }
}
