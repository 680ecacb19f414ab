import Ink
import Lab

extension [Sample] {
  /// Samples at these positions, `interval` ms apart.
  init(_ points: [(Double, Double)], interval: Double = 8, pressures: [Double?] = [nil]) {
    self = points.enumerated().map { index, point in
      Sample(
        x: point.0, y: point.1, time: Double(index) * interval,
        pressure: pressures[Swift.min(index, pressures.count - 1)])
    }
  }

  /// A wandering stroke with a seeded mix of the faults of real devices.
  static func random(seed: UInt64) -> [Sample] {
    var random = SeededGenerator(seed: seed)
    func chance(_ odds: Double) -> Bool { Double.random(in: 0..<1, using: &random) < odds }
    let (isWhole, hasPressure) = (chance(0.5), chance(0.5))
    let period = [1.0, 5, 8, 16, 30][Int(seed % 5)]
    var (position, velocity, time) = (Point(x: 300, y: 200), Point.zero, 0.0)
    return (0..<Int.random(in: 2...50, using: &random)).map { _ in
      velocity = chance(0.05) ? -velocity : velocity * 0.9 + random.normalPoint() * 0.1
      if !chance(0.1) { position += velocity * period }
      time += chance(0.1) ? 0 : chance(0.05) ? 700 : chance(0.03) ? -20 : period
      return Sample(
        position: isWhole ? position.rounded + Point(x: 0.25, y: 0.5) : position, time: time,
        pressure: hasPressure ? Double.random(in: 0.1...1, using: &random) : nil)
    }
  }
}

extension Curve {
  var discs: [Disc] { flattened(tolerance: 0.002) }
  var points: [Point] { discs.map(\.center) }
  var widths: [Double] { discs.map { 2 * $0.radius } }
  var isFinite: Bool {
    segments.allSatisfy {
      [$0.path.start, $0.path.control1, $0.path.control2, $0.path.end].allSatisfy(\.isFinite)
        && $0.startWidth.isFinite && $0.endWidth.isFinite && min($0.startWidth, $0.endWidth) >= 0
    }
  }

  /// The widest gap between one segment's end and the next one's start.
  var largestBreak: Double {
    zip(segments, segments.dropFirst()).map { $0.path.end.distance(to: $1.path.start) }.max() ?? 0
  }

  func distance(to point: Point) -> Double { [point].furthest(from: points) }
}

extension [Point] {
  /// How far the furthest of these points is from the polyline through `line`.
  func furthest(from line: [Point]) -> Double {
    Polyline(line).flatMap { map($0.distance).max() } ?? .infinity
  }
}
