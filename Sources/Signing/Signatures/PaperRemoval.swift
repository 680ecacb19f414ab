import Document
import Ink

extension Picture {
  /// The ink of a scan on a clear background, cropped; nil if there is none.
  func liftedFromPaper() -> Picture? {
    // A picture that is largely clear has had its paper removed already.
    let isCutOut = pixels.count { $0.alpha == 0 } > pixels.count / 4
    return (isCutOut ? self : Scan(self).ink).cropped()
  }

  private func cropped() -> Picture? {
    let shown = pixels.indices.lazy.filter { pixels[$0].alpha > 0 }
    let box = box(round: shown, width: width)
    guard !box.isEmpty else { return nil }
    let rows = (Int(box.minY)..<Int(box.maxY)).map { row in
      pixels[row * width + Int(box.minX)..<row * width + Int(box.maxX)]
    }
    return Picture(width: Int(box.width), height: rows.count, pixels: Array(rows.joined()))
  }
}

/// Ink on paper of any colour, under any light.
///
/// Ink filters the light that the paper reflects. So each pixel is divided by the paper round it,
/// and what is missing is the ink's doing.
private struct Scan {
  /// Out of 255. Darkening below this is taken for the paper's own, however clean the scan.
  private static let leastFloor: Int = 14
  /// The least darkening above the floor that can be ink.
  private static let leastContrast: Int = 24

  /// For red, green and blue: the share of the paper's light that is left, out of 255.
  private let light: [[UInt8]]
  /// How much of its most absorbed channel each pixel has lost.
  private let darkness: Plane

  init(_ picture: Picture) {
    let (width, height) = (picture.width, picture.height)
    // Wider than any pen's line, and narrower than changes in the lighting.
    let radius = max(max(width, height) / 30, 8)
    let light = [16, 8, 0].map { (shift: UInt32) in
      let onWhite = picture.pixels.map { UInt8(clamping: $0 >> shift & 0xFF + 255 - $0 >> 24) }
      let paper = Plane(width: width, height: height, values: onWhite).closed(radius: radius).values
      // What is much darker than the page is a table or a lid, where all contrast is noise.
      let dimmest = max(paper.quantile(0.9) / 4, 1)
      return zip(onWhite, paper).map { $1 < dimmest ? 255 : UInt8(255 * Int($0) / Int($1)) }
    }
    let lost = picture.pixels.indices.map { ~min(light[0][$0], light[1][$0], light[2][$0]) }
    (self.light, darkness) = (light, Plane(width: width, height: height, values: lost))
  }

  var ink: Picture {
    // Most pixels are paper, so the lower quantiles measure its grain.
    let (low, middle) = (Int(darkness.values.quantile(0.1)), Int(darkness.values.quantile(0.5)))
    let floor = UInt8(clamping: max(middle + 3 * (middle - low), middle + Self.leastFloor))
    let firm = darkness.values.filter { Int($0) > Int(floor) + Self.leastContrast }
    let solid = firm.quantile(0.75)
    var pixels = [UInt32](repeating: 0, count: darkness.values.count)
    if !firm.isEmpty {
      for index in marks(floor: floor, solid: solid).joined() {
        pixels[index] = pixel(
          at: index, paper: Float(middle), floor: Float(floor), solid: Float(solid))
      }
    }
    return Picture(width: darkness.width, height: darkness.height, pixels: pixels)
  }

  /// The patches that are writing: not faint stains, nor specks far from the rest.
  private func marks(floor: UInt8, solid: UInt8) -> [[Int]] {
    let halfway = floor + (solid - floor) / 2
    let patches = darkness.patches(above: floor).filter { patch in
      patch.contains { darkness.values[$0] >= halfway }
    }
    let largest = patches.map(\.count).max() ?? 0
    let body = box(
      round: patches.filter { $0.count >= largest / 50 }.joined(), width: darkness.width)
    // Dots and accents are small too, but they lie close by.
    let reach = body.expanded(
      by: max(min(body.width, body.height) / 2, max(body.width, body.height) / 10))
    return patches.filter { box(round: $0, width: darkness.width).intersects(reach) }
  }

  /// A partly dark pixel is solid ink that covers part of it, so edges keep the ink's colour.
  private func pixel(at index: Int, paper: Float, floor: Float, solid: Float) -> UInt32 {
    let dark = Float(darkness.values[index])
    let coverage = min((dark - paper) / (solid - paper), 1)
    func channel(_ values: [UInt8]) -> Float {
      1 - (1 - Float(values[index]) / (255 - paper)) / coverage
    }
    let alpha = (dark - floor) / (solid - floor)
    return UInt32(pixel: SIMD4(channel(light[0]), channel(light[1]), channel(light[2]), alpha))
  }
}

/// The box round the pixels at `indices`, in rows of `width`.
private func box(round indices: some Sequence<Int>, width: Int) -> Rect {
  indices.reduce(.null) {
    $0.union(Rect(x: Double($1 % width), y: Double($1 / width), width: 1, height: 1))
  }
}
