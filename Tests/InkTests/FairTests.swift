import Glibc
import Ink
import Lab
import Testing

@Suite struct Fair {
  private func ink(_ samples: [Sample]) -> Curve { Curve(smoothing: samples, with: .fair) }

  private func circle(radius: Double, steps: Int, interval: Double = 16) -> [Sample] {
    let angles = (0...steps).map { 2 * Double.pi * Double($0) / Double(steps) }
    return [Sample](
      angles.map { ((radius * cos($0)).rounded(), (radius * sin($0)).rounded()) },
      interval: interval)
  }

  @Test(arguments: [1.0, 3])
  func aWobblyLineComesOutStraight(scale: Double) {
    let points = (0..<100).map { (2 * scale * Double($0), scale * sin(Double($0) * 0.9).rounded()) }
    let middle = ink([Sample](points, interval: 16)).points.filter {
      abs($0.x - 100 * scale) < 70 * scale
    }
    #expect(middle.map { abs($0.y) }.max() ?? 9 < 0.4 * scale)
  }

  @Test(arguments: [(4.0, 24), (10, 40), (60, 150), (60, 12), (180, 60)])
  func aLoopIsClosedRoundAndAsLargeAsItWasDrawn(radius: Double, steps: Int) throws {
    let curve = ink(circle(radius: radius, steps: steps))
    #expect(curve.points.first == curve.points.last)
    #expect(try #require(curve.points.map { abs($0.length - radius) }.max()) < 0.8 + radius / 60)
    #expect(curve.kinks.isEmpty)
  }

  @Test(arguments: [1.0, 2, 5, 20], [1.0, 3])
  func aBoxHasItsCornersAndNoOtherKink(step: Double, scale: Double) {
    let corners = [(0.0, 0.0), (100, 0), (100, 60), (0, 60), (0, 0)].map {
      Point(x: $0, y: $1) * scale
    }
    let outline = Polyline(corners)?.points(every: step * scale) ?? []
    let curve = ink([Sample](outline.map { ($0.x, $0.y) }, interval: 16))
    #expect(curve.points.furthest(from: corners) < 0.6 * scale)
    #expect(curve.kinks.count == 3)
    for (kink, corner) in zip(curve.kinks, corners.dropFirst()) {
      #expect(kink.distance(to: corner) < 0.25 * scale)
    }
  }

  @Test(arguments: [0.0, 400])
  func aPauseMakesABluntTurnACorner(pause: Double) {
    let way = Point(x: cos(1.1), y: sin(1.1))
    var samples = [Sample]((-30...0).map { (2 * Double($0), 0) }, interval: 16)
    let resume = samples[30].time + pause
    for step in stride(from: 1.0, through: 30, by: 1) {
      samples.append(Sample(position: way * (2 * step), time: resume + 16 * step))
    }
    #expect(ink(samples).kinks.count == (pause > 0 ? 1 : 0))
  }

  @Test func aSmallLetterKeepsItsShape() {
    // An n, 8 px tall.
    let letter: [(Double, Double)] = [
      (0, 0), (0, 2), (0, 4), (0, 6), (0, 8), (0, 6), (1, 4), (1, 2), (2, 1), (3, 0), (4, 0),
      (5, 1), (6, 2), (6, 4), (6, 6), (6, 8),
    ]
    let samples = [Sample](letter, interval: 24)
    #expect(samples.map(\.position).furthest(from: ink(samples).points) < 1.2)
  }

  @Test(arguments: [0.05, 0.5, 5])
  func theTailIsABoundedLengthOfInk(speed: Double) {
    var builder = StrokeBuilder(smoothing: .fair, nib: Nib(isConstant: true))
    var longest: Double = 0
    for index in 0..<Int(min(40 / speed, 150)) + 20 {
      builder.append(contentsOf: [
        Sample(x: speed * Double(8 * index), y: 0, time: Double(8 * index))
      ])
      longest = max(longest, builder.tail().reduce(0) { $0 + $1.path.approximateLength })
    }
    #expect(!builder.settled.isEmpty)
    #expect(longest < (speed < 0.1 ? 30 : 90))
  }
}

extension Curve {
  /// Where one segment meets the next at an angle.
  fileprivate var kinks: [Point] {
    zip(segments, segments.dropFirst()).filter {
      $0.path.velocity(at: 1).normalized.dot($1.path.velocity(at: 0).normalized) < 0.9999
    }.map { $0.0.path.end }
  }
}
