import Glibc
import Ink

/// How ink is shown on dark paper. It is only a view: the drawing and its exports keep the colours
/// that suit white.
package enum DarkPaper {
  package static let color = Color(hex: 0x1C1E22)
  /// What WCAG asks of small text.
  private static let leastContrast: Double = 4.5
  /// A highlight is this much fainter, so that light ink stands out on it.
  private static let highlightStrength: Double = 0.7

  /// A colour of the same hue that can be read on the paper.
  package static func ink(_ color: Color) -> Color {
    let start =
      color.contrast(with: Self.color) < leastContrast && color.isDark ? color.flipped : color
    let lighter = (0...20).lazy.map { start.mixed(with: .white, by: Double($0) / 20) }
    let readable = lighter.first { $0.contrast(with: Self.color) >= leastContrast } ?? .white
    return readable.withOpacity(color.opacity * (color.opacity < 0.5 ? highlightStrength : 1))
  }

  /// Whether ink that starts at `point` keeps its own colour, because no paper shows behind it.
  package static func isCovered(at point: Point, in drawing: Drawing) -> Bool {
    drawing.backdrop?.pages.contains { $0.contains(point) } == true
      || drawing.items(in: Rect(center: point, radius: 0.5)).contains { $0.holds(.underlay) }
  }

  /// An item of `drawing` as it is to be painted.
  package static func shown(_ item: Item, in drawing: Drawing) -> Item {
    item.mapLeaves { leaf in
      let start = leaf.stroke.map { leaf.transform.apply($0.trace.samples[0].position) }
      return isCovered(at: start ?? leaf.bounds.center, in: drawing) ? leaf : shown(leaf)
    }
  }

  private static func shown(_ leaf: Item) -> Item {
    switch leaf.content {
    case .stroke(var stroke):
      stroke.pen.color = ink(stroke.pen.color)
      return leaf.with(.stroke(stroke))
    case .lettering(var lettering):
      lettering.color = ink(lettering.color)
      return leaf.with(.lettering(lettering))
    case .shape(var shape):
      shape.pen.color = ink(shape.pen.color)
      // A pale fill turns dark, as the paper did, so that its text can be read.
      shape.fill = shape.fill.map { $0.opacity < 0.5 ? ink($0) : $0.flipped }
      let lines = shape.label?.lines.map(shown) ?? []
      shape.label?.lines = lines
      return leaf.with(.shape(shape))
    case .pieces(let pieces):
      return leaf.with(.pieces(pieces.map(shown)))
    case .picture(let picture) where picture.role == .stamp:
      var light = Picture(
        width: picture.width, height: picture.height, pixels: picture.pixels.map(lightened))
      light.frame = picture.frame
      return leaf.with(.picture(light))
    case .picture, .group:
      return leaf
    }
  }

  /// A premultiplied pixel of a scanned signature, flipped if it is dark.
  private static func lightened(_ pixel: UInt32) -> UInt32 {
    let channels = SIMD3(pixel >> 16, pixel >> 8, pixel) & 0xFF
    let sum = channels.max() + channels.min()
    return sum < pixel >> 24 ? pixel + (pixel >> 24 - sum) * 0x010101 : pixel
  }
}

extension Color {
  /// The contrast ratio of WCAG 2, from 1 to 21, leaving opacity aside.
  package func contrast(with other: Color) -> Double {
    (max(luminance, other.luminance) + 0.05) / (min(luminance, other.luminance) + 0.05)
  }

  private var luminance: Double {
    func linear(_ channel: UInt8) -> Double {
      let value = Double(channel) / 255
      return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4)
    }
    return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue)
  }

  /// What each channel gains when lightness is turned upside down.
  private var flipShift: Int { 255 - Int(max(red, green, blue)) - Int(min(red, green, blue)) }

  fileprivate var isDark: Bool { flipShift > 0 }

  /// The same hue and saturation, as light as this is dark.
  fileprivate var flipped: Color {
    func shifted(_ channel: UInt8) -> UInt8 { UInt8(Int(channel) + flipShift) }
    return Color(red: shifted(red), green: shifted(green), blue: shifted(blue), alpha: alpha)
  }
}
