extension Surface {
  /// Red, green, blue and straight alpha for each pixel, with `padding` zeros before each row.
  package func straightSamples(padding: Int) -> [UInt8] {
    let rowSize = padding + 4 * width
    var samples = [UInt8](repeating: 0, count: height * rowSize)
    samples.withUnsafeMutableBytes { output in
      for row in 0..<height {
        let source = UnsafeBufferPointer(start: pixels + row * width, count: width)
        var offset = row * rowSize + padding
        for pixel in source {
          if pixel != 0 {
            output.storeBytes(
              of: Self.straight(pixel).bigEndian, toByteOffset: offset, as: UInt32.self)
          }
          offset &+= 4
        }
      }
    }
    return samples
  }

  /// From premultiplied `0xAARRGGBB` to straight `0xRRGGBBAA`.
  @inline(__always) private static func straight(_ pixel: UInt32) -> UInt32 {
    let alpha = pixel >> 24
    let gain = (255 << 16) / max(alpha, 1)
    func channel(_ shift: UInt32) -> UInt32 {
      min(((pixel &>> shift & 0xFF) &* gain &+ 0x8000) >> 16, 255)
    }
    return channel(16) << 24 | channel(8) << 16 | channel(0) << 8 | alpha
  }
}
