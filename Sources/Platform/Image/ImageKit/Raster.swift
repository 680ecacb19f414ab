/// Pixels as an image file stores them, before any turn that its EXIF data asks for.
package struct Raster: Equatable, Sendable {
  /// The raw value is the number of colour samples in a pixel.
  package enum Model: Int, Sendable {
    case gray = 1
    case rgb = 3
    /// Inverted as in Adobe's JPEG files: zero is full ink.
    case cmyk = 4
  }

  package let width: Int
  package let height: Int
  package let model: Model
  /// Alpha follows the colours, which are not multiplied by it.
  package let hasAlpha: Bool
  /// Whether samples have 16 bits instead of 8.
  package let isDeep: Bool
  /// An ICC profile, or nothing.
  package var profile: [UInt8] = []
  /// Across and down, or zero if unknown.
  package var pixelsPerInch: SIMD2<Double> = .zero
  var bytes: [UInt8]

  /// A raster whose samples are all zero.
  package init(width: Int, height: Int, model: Model, hasAlpha: Bool = false, isDeep: Bool = false)
  {
    self.width = width
    self.height = height
    self.model = model
    self.hasAlpha = hasAlpha
    self.isDeep = isDeep
    let pixelSize = (model.rawValue + (hasAlpha ? 1 : 0)) * (isDeep ? 2 : 1)
    bytes = Array(repeating: 0, count: width * height * pixelSize)
  }

  /// One sample from 0 to 1, of a pixel counted in rows from the top.
  package subscript(pixel: Int, channel: Int) -> Float {
    get {
      let index = sampleIndex(pixel, channel)
      guard isDeep else { return Float(bytes[index]) / 255 }
      return Float(Int(bytes[2 * index]) << 8 | Int(bytes[2 * index + 1])) / 65_535
    }
    set {
      let index = sampleIndex(pixel, channel)
      let level = Int(min(max(0, newValue), 1) * (isDeep ? 65_535 : 255) + 0.5)
      if isDeep {
        (bytes[2 * index], bytes[2 * index + 1]) = (UInt8(level >> 8), UInt8(level & 0xFF))
      } else {
        bytes[index] = UInt8(level)
      }
    }
  }

  /// Some of its columns and rows, with the same profile and resolution.
  package func part(columns: Range<Int>, rows: Range<Int>) -> Raster {
    var part = Raster(
      width: columns.count, height: rows.count, model: model, hasAlpha: hasAlpha, isDeep: isDeep)
    let size = bytes.count / (width * height)
    part.profile = profile
    part.pixelsPerInch = pixelsPerInch
    part.bytes = rows.flatMap {
      bytes[($0 * width + columns.lowerBound) * size..<($0 * width + columns.upperBound) * size]
    }
    return part
  }

  private func sampleIndex(_ pixel: Int, _ channel: Int) -> Int {
    pixel * (model.rawValue + (hasAlpha ? 1 : 0)) + channel
  }
}
