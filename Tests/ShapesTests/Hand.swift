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
