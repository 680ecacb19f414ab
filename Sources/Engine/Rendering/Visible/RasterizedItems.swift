import CairoKit
import Document
import Ink

/// Some items as pixels, to ask what they cover.
package struct RasterizedItems {
  private static let mostPixels: Double = 32_000_000
  /// The difference in a channel, out of 255, that rounding alone can make.
  private static let noise: Int = 4

  package let picture: Picture
  /// From the sheet to the pixels.
  package let transform: Transform

  /// At `scale` pixels to the unit, or as near to that as memory allows. Nil if `area` is empty.
  package init?(_ items: [Item], in area: Rect, scale: Double) {
    let largest = min(
      (Self.mostPixels / (area.width * area.height)).squareRoot(),
      Double(Surface.largestSide - 2) / max(area.width, area.height))
    let scale = min(scale, largest)
    guard !area.isEmpty, scale.isNormal else { return nil }
    let box = Transform(scale: scale).apply(area).integral
    guard let surface = Surface(width: Int(box.width), height: Int(box.height)) else { return nil }
    transform = Transform(scale: scale, offset: -box.origin)
    surface.draw(items, transform: transform, clip: surface.bounds)
    picture = surface.picture
  }

  /// The colour at a place on the sheet, if nothing shows through there or right beside it.
  func solidColor(at place: Point) -> UInt32? {
    let point = transform.apply(place)
    guard picture.pixelBounds.contains(point) else { return nil }
    let x = min(Int(point.x), picture.width - 1)
    let y = min(Int(point.y), picture.height - 1)
    guard picture.pixels[y * picture.width + x].isOpaque else { return nil }
    for row in max(y - 1, 0)...min(y + 1, picture.height - 1) {
      for column in max(x - 1, 0)...min(x + 1, picture.width - 1)
      where !picture.pixels[row * picture.width + column].isOpaque {
        return nil
      }
    }
    return picture.pixels[y * picture.width + x]
  }

  /// Whether an eye could tell the two apart within `area` of the sheet. They are of one size.
  func differs(from other: RasterizedItems, in area: Rect) -> Bool {
    let box = transform.apply(area).integral.intersection(picture.pixelBounds)
    guard !box.isEmpty else { return true }
    return (Int(box.minY)..<Int(box.maxY)).contains { row in
      (Int(box.minX)..<Int(box.maxX)).contains { column in
        let own = picture.pixels[row * picture.width + column]
        let others = other.picture.pixels[row * picture.width + column]
        let gaps = own.channels &- others.channels
        return max(gaps.max(), -gaps.min()) > Self.noise && !(own.isDark && others.isDark)
      }
    }
  }
}

/// Of a pixel, which is premultiplied `0xAARRGGBB`.
extension UInt32 {
  init(opaque color: Color) {
    self = 0xFF00_0000 | UInt32(color.red) << 16 | UInt32(color.green) << 8 | UInt32(color.blue)
  }

  package var isOpaque: Bool { self >> 24 == 255 }
  /// Blue, green, red and alpha.
  package var channels: SIMD4<Int> { (SIMD4(repeating: Int(self)) &>> [0, 8, 16, 24]) & 0xFF }
  /// Whether it passes for black, as the usual ink does.
  var isDark: Bool { isOpaque && (self & 0xFF_FFFF).channels.max() <= 40 }
}
