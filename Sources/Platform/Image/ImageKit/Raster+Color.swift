// Colours here are red, green, blue and straight alpha from 0 to 1. No profile is applied.
extension Raster {
  package func color(at pixel: Int) -> SIMD4<Float> {
    let alpha = hasAlpha ? self[pixel, model.rawValue] : 1
    guard model != .gray else { return SIMD4(SIMD3(repeating: self[pixel, 0]), alpha) }
    let color = SIMD3(self[pixel, 0], self[pixel, 1], self[pixel, 2])
    return SIMD4(model == .cmyk ? color * self[pixel, 3] : color, alpha)
  }

  /// Lays `color` over a pixel.
  package mutating func blend(_ color: SIMD4<Float>, at pixel: Int) {
    let below = (hasAlpha ? self[pixel, model.rawValue] : 1) * (1 - color.w)
    let alpha = color.w + below
    guard alpha > 0 else { return }
    let samples = samples(for: color)
    for channel in 0..<model.rawValue {
      self[pixel, channel] = (samples[channel] * color.w + self[pixel, channel] * below) / alpha
    }
    if hasAlpha { self[pixel, model.rawValue] = alpha }
  }

  /// Makes every pixel opaque white.
  package mutating func whiten() { bytes = Array(repeating: 0xFF, count: bytes.count) }

  private func samples(for color: SIMD4<Float>) -> SIMD4<Float> {
    switch model {
    // The luma of JFIF.
    case .gray: return SIMD4(repeating: 0.299 * color.x + 0.587 * color.y + 0.114 * color.z)
    case .rgb: return color
    case .cmyk:
      let light = max(color.x, color.y, color.z)
      guard light > 0 else { return [1, 1, 1, 0] }
      return [color.x / light, color.y / light, color.z / light, light]
    }
  }
}
