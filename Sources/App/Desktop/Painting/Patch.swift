import CairoKit
import Ink
import X11Kit

/// The pixels of one rectangle of the window, while they are being composed.
struct Patch {
  /// Where they go in the window.
  let area: Rect
  let surface: Surface
  let canvas: Canvas

  /// From the window's pixels to the surface's.
  var transform: Transform { Transform(offset: -area.origin) }
}

/// Wraps the memory that the window lends. The pen's rectangles come in a few sizes, whose wrappers
/// are kept so that a sample allocates none.
struct LentSurfaces {
  private static let step: Double = 8
  private static let largestKeptSide: Int = 128

  private var kept: [SIMD2<Int>: Patch] = [:]

  /// `area`, grown to one of the usual sizes.
  static func rounded(_ area: Rect) -> Rect {
    func side(_ length: Double) -> Double {
      length > Double(largestKeptSide) ? length : (length / step).rounded(.up) * step
    }
    return Rect(x: area.minX, y: area.minY, width: side(area.width), height: side(area.height))
  }

  mutating func patch(for pixels: LentPixels) -> Patch {
    let size = SIMD2(pixels.width, pixels.height)
    if let known = kept[size], known.surface.isBorrowed(from: pixels.owner) {
      return Patch(area: pixels.area, surface: known.surface, canvas: known.canvas)
    }
    let surface = Surface(
      borrowing: pixels.memory, width: pixels.width, height: pixels.height, owner: pixels.owner)
    let patch = Patch(area: pixels.area, surface: surface, canvas: Canvas(surface))
    if size.max() <= Self.largestKeptSide, size % Int(Self.step) == .zero { kept[size] = patch }
    return patch
  }
}
