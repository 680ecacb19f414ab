import Document
import Ink

/// A colour as people adjust it. Each part runs from 0 to 1.
struct ColorMix {
  var hue: Double
  var saturation: Double
  var brightness: Double
  var opacity: Double

  init(_ color: Color) {
    let channels = [color.red, color.green, color.blue].map { Double($0) / 255 }
    let strongest = channels.indices.max { channels[$0] < channels[$1] } ?? 0
    let spread = channels[strongest] - (channels.min() ?? 0)
    let lean = channels[(strongest + 1) % 3] - channels[(strongest + 2) % 3]
    brightness = channels[strongest]
    opacity = color.opacity
    saturation = spread > 0 ? spread / brightness : 0
    hue =
      spread > 0
      ? (Double(2 * strongest + 6) + lean / spread).truncatingRemainder(dividingBy: 6) / 6 : 0
  }

  var color: Color {
    func channel(_ phase: Double) -> UInt8 {
      let sector = (phase + hue * 6).truncatingRemainder(dividingBy: 6)
      return UInt8(
        (255 * brightness * (1 - saturation * min(sector, 4 - sector).clamped(to: 0...1))).rounded()
      )
    }
    return Color(red: channel(5), green: channel(3), blue: channel(1)).withOpacity(opacity)
  }
}
