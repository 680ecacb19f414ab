import CairoKit
import Document
import Ink
import Lab
import Rendering

extension Curve {
  /// Straight segments through `(x, y, width)` points. One point makes a dot.
  init(through points: [(Double, Double, Double)]) {
    let ends = points.count == 1 ? points : Array(points.dropFirst())
    self.init(
      segments: zip(points, ends).map { start, end in
        Segment(
          path: Cubic(lineFrom: Point(x: start.0, y: start.1), to: Point(x: end.0, y: end.1)),
          startWidth: start.2, endWidth: end.2, endSample: 0)
      })
  }
}

extension Item {
  init(_ curve: Curve, color: Color = .black) {
    let samples = curve.segments.map { Sample(position: $0.path.start, time: 0) }
    self.init(.stroke(Stroke(samples: samples, pen: Pen(color: color), curve: curve)))
  }

  init(through points: [(Double, Double, Double)], color: Color = .black) {
    self.init(Curve(through: points), color: color)
  }

  static func scribble(from start: Point, pen: Pen = Pen(), seed: UInt64) -> Item {
    var random = SeededGenerator(seed: seed)
    return Item(
      .stroke(Stroke(samples: .scribble(from: start, count: 16, using: &random), pen: pen)))
  }
}

/// Shapes that outlines and rasterisers get wrong, inside a square of 64 pixels.
enum AwkwardShape: CaseIterable {
  case dot, nearTap, swellingTap, nestedDiscs, reversal, smallReversal, zigzag, taper, tightCurl

  var curve: Curve {
    switch self {
    case .dot: Curve(through: [(30.3, 30.6, 9)])
    case .nearTap: Curve(through: [(30, 30, 9), (30.01, 30, 9), (30, 30.02, 9), (30.2, 29.9, 9)])
    case .swellingTap: Curve(through: [(30, 30, 2), (30, 30, 12), (30, 30, 5)])
    case .nestedDiscs:
      Curve(through: [(10, 30, 2), (28, 30, 3), (30, 31, 24), (33, 29, 4), (55, 9, 2)])
    case .reversal: Curve(through: [(10, 30, 8), (50, 30, 8), (10, 30, 8), (30, 30, 3)])
    case .smallReversal: Curve(through: [(10, 30, 4), (50, 30, 4), (49, 30, 4), (48, 30, 4)])
    case .zigzag: Curve(through: [(8, 10, 8), (56, 15, 8), (8, 20, 8), (56, 25, 8)])
    case .taper: Curve(through: [(16, 16, 24), (56, 50, 0.5)])
    case .tightCurl:
      Curve(through: [
        (30, 30, 20), (32, 30, 20), (33, 32, 19), (31, 33, 21), (29, 31, 20), (50, 50, 6),
      ])
    }
  }
}

extension Picture {
  init(width: Int = 64, height: Int = 64, draw: (Surface) -> Void) {
    let surface = Surface.sparse(width: width, height: height)
    draw(surface)
    self = surface.picture
  }

  init(of items: [Item], transform: Transform = .identity, width: Int = 64, height: Int = 64) {
    self.init(width: width, height: height) {
      $0.draw(items, transform: transform, clip: $0.bounds)
    }
  }

  func alpha(_ x: Int, _ y: Int) -> Int { Int(pixels[y * width + x] >> 24) }

  /// The area of the ink, in pixels.
  var ink: Double { Double(pixels.reduce(0) { $0 + Int($1 >> 24) }) / 255 }

  /// The summed difference in coverage, as a share of this picture's ink.
  func difference(from other: Picture) -> Double {
    guard (width, height) == (other.width, other.height) else { return .infinity }
    let sum = zip(pixels, other.pixels).reduce(0) { $0 + abs(Int($1.0 >> 24) - Int($1.1 >> 24)) }
    return Double(sum) / 255 / ink
  }

  /// The largest difference in any channel of any pixel.
  func largestDifference(from other: Picture) -> Int {
    guard (width, height) == (other.width, other.height) else { return .max }
    var largest = 0
    for (first, second) in zip(pixels, other.pixels) where first != second {
      for shift in [0, 8, 16, 24] {
        largest = max(largest, abs(Int(first >> shift & 255) - Int(second >> shift & 255)))
      }
    }
    return largest
  }
}
