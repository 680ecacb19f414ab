import CLCMS

extension Raster {
  /// The same colours in 8-bit sRGB. Nil if there is no profile, or one that viewers would ignore.
  package var inSRGB: Raster? {
    guard !profile.isEmpty else { return nil }
    var plain = Raster(width: width, height: height, model: .rgb, hasAlpha: hasAlpha)
    plain.pixelsPerInch = pixelsPerInch
    let isDone = nibline_convert_colors(
      profile, UInt32(clamping: profile.count), Int32(model.rawValue), isDeep ? 2 : 1, hasAlpha,
      true, bytes, &plain.bytes, UInt32(width * height))
    return isDone ? plain : nil
  }

  /// Colours of sRGB as this raster's RGB profile has them, or else as they are.
  package func ownColors(for colors: [SIMD4<Float>]) -> [SIMD4<Float>] {
    guard !profile.isEmpty, model == .rgb, !colors.isEmpty else { return colors }
    let plain = colors.map { SIMD4<UInt8>($0 * 255 + 0.5) }
    var own = plain
    let isDone = nibline_convert_colors(
      profile, UInt32(clamping: profile.count), 3, 1, true, false, plain, &own, UInt32(own.count))
    return isDone ? own.map { SIMD4<Float>($0) / 255 } : colors
  }
}
