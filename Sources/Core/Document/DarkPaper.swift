/// How a sheet that was painted for white is shown on dark paper. It is only a view: the drawing and
/// its exports keep the colours that suit white.
package enum DarkPaper {
  /// What white becomes.
  package static let color = Color(hex: 0x1C1E22)

  /// An opaque pixel of the same hue, about as light as `pixel` is dark.
  package static func shown(_ pixel: UInt32) -> UInt32 {
    let red = Int(pixel >> 16 & 0xFF)
    let green = Int(pixel >> 8 & 0xFF)
    let blue = Int(pixel & 0xFF)
    let luma = (54 * red + 183 * green + 19 * blue) >> 8
    let chroma = max(red, green, blue) - min(red, green, blue)
    // Strong colours move less, or ink would turn pale and a highlight would sink into the paper.
    let shift = 255 - 2 * luma + chroma * (luma - 128) / 256
    func channel(_ value: Int, over paper: UInt8) -> UInt32 {
      UInt32(Int(paper) + min(max(value + shift, 0), 255) * (255 - Int(paper)) / 255)
    }
    return 0xFF00_0000 | channel(red, over: color.red) << 16
      | channel(green, over: color.green) << 8 | channel(blue, over: color.blue)
  }
}
