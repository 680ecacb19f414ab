import Ink

extension Surface {
  private typealias Pixels = SIMD4<UInt32>
  /// Every other channel of four pixels, each with room to be multiplied.
  private typealias Channels = SIMD8<UInt16>

  /// Lays `source` over `area`, with its corner at the whole pixel `origin`.
  ///
  /// It gives the pixels that Cairo does, whose setting up is a tenth of what a pen's sample costs.
  package func lay(_ source: Surface, at origin: Point, over area: Rect) {
    let area = area.intersection(source.bounds.offset(by: origin))
    guard let box = PixelBox(area, within: bounds) else { return }
    let count = box.columns.count
    let left = box.columns.lowerBound
    changingPixels {
      for row in box.rows {
        let upper = source.pixels + (row - Int(origin.y)) * source.width + (left - Int(origin.x))
        Self.lay(upper, over: pixels + row * width + left, count: count)
      }
    }
  }

  private static func lay(
    _ upper: UnsafePointer<UInt32>, over lower: UnsafeMutablePointer<UInt32>, count: Int
  ) {
    let whole = count - count % Pixels.scalarCount
    for index in stride(from: 0, to: whole, by: Pixels.scalarCount) {
      let ink = UnsafeRawPointer(upper + index).loadUnaligned(as: Pixels.self)
      let target = UnsafeMutableRawPointer(lower + index)
      target.storeBytes(
        of: blend(ink, over: target.loadUnaligned(as: Pixels.self)), as: Pixels.self)
    }
    for index in whole..<count {
      lower[index] = blend(Pixels(repeating: upper[index]), over: Pixels(repeating: lower[index])).x
    }
  }

  @inline(__always) private static func blend(_ upper: Pixels, over lower: Pixels) -> Pixels {
    let clearness = ~upper &>> 24
    let share = unsafeBitCast(clearness | clearness &<< 16, to: Channels.self)
    @inline(__always) func dimmed(_ channels: Channels) -> Channels {
      let product = channels &* share &+ 128
      // Divides by 255, to the nearest.
      return (product &+ product &>> 8) &>> 8
    }
    let channels = unsafeBitCast(lower, to: Channels.self)
    let rest = dimmed(channels & 0xFF) | dimmed(channels &>> 8) &<< 8
    return upper &+ unsafeBitCast(rest, to: Pixels.self)
  }
}
