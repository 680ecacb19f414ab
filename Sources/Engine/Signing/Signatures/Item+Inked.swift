import Document

extension Item {
  /// A signature in ink of another colour, whether it was drawn, typed or scanned.
  package func inked(in color: Color) -> Item {
    switch content {
    case .group(let items): return with(.group(items.map { $0.inked(in: color) }))
    case .picture(let picture):
      let shade = SIMD3(Float(color.red), Float(color.green), Float(color.blue)) / 255
      let pixels = picture.pixels.map { UInt32(pixel: SIMD4(shade, Float($0.alpha) / 255)) }
      var inked = Picture(width: picture.width, height: picture.height, pixels: pixels)
      inked.frame = picture.frame
      return with(.picture(inked))
    case .stroke, .lettering, .shape, .pieces: return recolored(color)
    }
  }
}
