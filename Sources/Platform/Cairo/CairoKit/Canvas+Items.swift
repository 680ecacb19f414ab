import CCairo
import Document
import Ink
import Shapes

extension Canvas {
  /// Draws `item` with Cairo alone, so that a PDF gets it as vectors.
  package func draw(_ item: Item) {
    for coat in [item].coats.flatMap({ $0.emojiParts ?? [$0] }) {
      if let picture = coat.picture {
        within(picture.frame.then(Affine(coat.transform))) { draw(picture) }
      } else if let lettering = coat.lettering, isPDF, !lettering.text.isEmpty {
        drawSearchable(lettering, transform: coat.transform)
      } else if let shape = coat.shape {
        fill(shape.path, with: shape.color)
      }
    }
  }

  package func within(_ map: Affine, _ draw: () -> Void) {
    // Cairo would refuse all further drawing after a matrix that it cannot invert.
    guard map.determinant.isNormal else { return }
    var matrix = cairo_matrix_t(
      xx: map.across.x, yx: map.across.y, xy: map.down.x, yy: map.down.y, x0: map.offset.x,
      y0: map.offset.y)
    cairo_save(handle)
    cairo_transform(handle, &matrix)
    draw()
    cairo_restore(handle)
  }

  private func draw(_ picture: Picture) {
    // PDF viewers would soften the edges of one pixel that is spread so far.
    guard picture.role != .blackout else { return fill(picture.pixelBounds, with: .black) }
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
  ///
  /// - Parameter goesOn: Is told the size as it grows, at the end of each page. It can stop that.
  package static func pdf(
    width: Double, height: Double, goesOn: @escaping (_ size: Int) -> Bool = { _ in true },
    draw: (Canvas) -> Void
  ) -> [UInt8]? {
    var output = PDFOutput(goesOn: goesOn)
    let isWhole = withUnsafeMutablePointer(to: &output) { output in
      let surface = cairo_pdf_surface_create_for_stream(
        { output, data, count in
          let isTaken = output?.assumingMemoryBound(to: PDFOutput.self).pointee
            .take(UnsafeBufferPointer(start: data, count: Int(count)))
          return isTaken == true ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_WRITE_ERROR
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
    return isWhole ? output.bytes : nil
  }
}

private struct PDFOutput {
  var bytes: [UInt8] = []
  let goesOn: (Int) -> Bool

  mutating func take(_ more: UnsafeBufferPointer<UInt8>) -> Bool {
    bytes += more
    return goesOn(bytes.count)
  }
}
