import CCairo

extension Surface {
  /// The pixels as a PNG file, or nil if Cairo fails.
  package var png: [UInt8]? {
    var bytes: [UInt8] = []
    let status = withUnsafeMutablePointer(to: &bytes) {
      cairo_surface_write_to_png_stream(
        handle,
        { output, data, count in
          output?.assumingMemoryBound(to: [UInt8].self).pointee
            .append(contentsOf: UnsafeBufferPointer(start: data, count: Int(count)))
          return CAIRO_STATUS_SUCCESS
        }, $0)
    }
    return status == CAIRO_STATUS_SUCCESS ? bytes : nil
  }
}
