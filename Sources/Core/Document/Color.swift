import Ink

/// An sRGB colour with straight alpha.
package struct Color: Hashable, Sendable {
  package var red: UInt8
  package var green: UInt8
  package var blue: UInt8
  package var alpha: UInt8

  package static let ink = Color(hex: 0x1B1D24)
  package static let black = Color(hex: 0x000000)
  package static let white = Color(hex: 0xFFFFFF)

  package init(red: UInt8, green: UInt8, blue: UInt8, alpha: UInt8 = 255) {
    self.red = red
    self.green = green
    self.blue = blue
    self.alpha = alpha
  }

  /// An opaque colour written as `0xRRGGBB`.
  package init(hex: UInt32) {
    self.init(
      red: UInt8(hex >> 16 & 0xFF), green: UInt8(hex >> 8 & 0xFF), blue: UInt8(hex & 0xFF))
  }

  package var opacity: Double { Double(alpha) / 255 }

  /// `#rrggbb`, or `#rrggbbaa` if it is translucent.
  package var css: String {
    let channels = alpha == 255 ? [red, green, blue] : [red, green, blue, alpha]
    return "#" + channels.map { ($0 < 16 ? "0" : "") + String($0, radix: 16) }.joined()
  }

  package func withOpacity(_ opacity: Double) -> Color {
    Color(red: red, green: green, blue: blue, alpha: Self.byte(opacity * 255))
  }

  package func mixed(with other: Color, by fraction: Double) -> Color {
    func mix(_ channel: KeyPath<Color, UInt8>) -> UInt8 {
      Self.byte(
        Double(self[keyPath: channel]).interpolated(
          to: Double(other[keyPath: channel]), by: fraction))
    }
    return Color(red: mix(\.red), green: mix(\.green), blue: mix(\.blue), alpha: mix(\.alpha))
  }

  private static func byte(_ value: Double) -> UInt8 {
    UInt8(clamping: Int(saturating: value.rounded()))
  }
}
