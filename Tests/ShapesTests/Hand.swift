import Foundation
import Ink
import Lab
import Shapes

func path(_ numbers: Double...) -> [Point] {
  let corners = stride(from: 0, to: numbers.count, by: 2).map {
    Point(x: numbers[$0], y: numbers[$0 + 1])
  }
  return zip(corners, corners.dropFirst()).flatMap { start, end in
    (0..<25).map { start.interpolated(to: end, by: Double($0) / 25) }
  } + corners.suffix(1)
}

func arc(from start: Double, to end: Double, width: Double = 100, height: Double = 100) -> [Point] {
  (0...80).map { step in
    let angle = start.interpolated(to: end, by: Double(step) / 80)
    return Point(x: width / 2 * cos(angle), y: height / 2 * sin(angle))
  }
}

/// A synthetic hand, which bends a path and draws it any way round, at any size, on whole pixels.
struct Hand {
  var random: SeededGenerator

  mutating func draw(_ path: [Point]) -> [Point] {
    let angle = Double.random(in: 0..<2 * .pi, using: &random)
    let scale = pow(2, Double.random(in: -1...4, using: &random))
    let mirror: Double = Bool.random(using: &random) ? 1 : -1
    let bend = random.normalPoint()
    let phase = random.normalPoint() * 3
    let drawn = path.map { point in
      let x = point.x + bend.x * sin(point.y / 25 + phase.x)
      let y = point.y + bend.y * sin(point.x / 25 + phase.y)
      return (Point(x: x * mirror, y: y).turned(by: angle) * scale).rounded
    }
    return Bool.random(using: &random) ? drawn : drawn.reversed()
  }

  /// The same closed path from some other point, ending a little short or going a little past.
  mutating func restart(_ lap: [Point]) -> [Point] {
    let start = Int.random(in: lap.indices, using: &random)
    let count = Int(Double(lap.count) * Double.random(in: 0.96...1.1, using: &random))
    return (0..<count).map { lap[(start + $0) % lap.count] }
  }
}

/// The path through `corners`, with each side bowed by a share of its length.
func bowed(_ corners: [Point], by shares: [Double]) -> [Point] {
  shares.indices.flatMap { side in
    let step = corners[side + 1] - corners[side]
    return stride(from: 0.0, to: 1, by: 0.04).map {
      corners[side] + step * $0 + step.perpendicular * (4 * shares[side] * $0 * (1 - $0))
    }
  } + corners.suffix(1)
}

/// A hasty hand's figures, on whole pixels.
enum Haste: CaseIterable {
  case leaningBox, bulgingBox, crossingTriangle, gapingTriangle, hookedArrow

  var kind: ShapeFigure.Kind {
    switch self {
    case .leaningBox, .bulgingBox: .rectangle
    case .crossingTriangle, .gapingTriangle: .triangle
    case .hookedArrow: .arrow
    }
  }

  func draw(using random: inout SeededGenerator) -> [Point] {
    func any(_ range: ClosedRange<Double>) -> Double { .random(in: range, using: &random) }
    func near(_ x: Double, _ y: Double) -> Point { Point(x: x + any(-6...6), y: y + any(-6...6)) }
    let width = any(80...160)
    let height = any(80...120)
    let lean = self == .bulgingBox ? 0 : any(-0.45...0.45) * height
    let foot = [near(0, height), near(width, height)]
    let box = [near(lean, 0)] + foot + [near(width + lean, 0), near(lean, 0)]
    let apex = Point(x: width / 2 + lean, y: 0)
    let corners: [Point]
    switch self {
    case .leaningBox: corners = box
    case .bulgingBox:
      return bowed(box, by: Array(repeating: any(-0.08...0.08), count: 4)).map(\.rounded)
    case .crossingTriangle, .gapingTriangle:
      let ends = foot.map {
        apex.interpolated(to: $0, by: self == .gapingTriangle ? any(0...0.3) : -any(0...0.3))
      }
      corners = [ends[0]] + foot + [ends[1]]
    case .hookedArrow:
      let tip = Point(x: 150, y: 0)
      let barbs = [1.0, -1].map { tip - Point(angle: $0 * any(0.35...0.9)) * any(35...60) }
      let hook = barbs[1] + Point(angle: any(0...6.3)) * any(8...22)
      corners = [.zero, tip, barbs[0], tip, barbs[1], hook]
    }
    return bowed(corners, by: corners.dropFirst().map { _ in any(-0.08...0.08) }).map(\.rounded)
  }
}
