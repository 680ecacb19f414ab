import Glibc
import Ink
import Lab
import Testing

@Suite struct Natural {
  private let frame = Rect(width: 160, height: 120)

  private func ink(_ samples: [Sample]) -> Curve { Curve(smoothing: samples, with: .natural) }

  @Test func aSlowLineIsNoStaircase() {
    let steps = (0..<220).map { (Double($0), (0.12 * Double($0)).rounded()) }
    let middle = ink([Sample](steps, interval: 15)).points.filter { (10...209).contains($0.x) }
    #expect(middle.furthest(from: [.zero, Point(x: 220, y: 0.12 * 220)]) < 0.25)
  }

  @Test(arguments: [false, true])
  func aFastCircleIsNoPolygon(isRounded: Bool) {
    let points = (0...12).map { Point(x: cos(Double($0) * .pi / 6), y: sin(Double($0) * .pi / 6)) }
    let samples = [Sample](
      points.map { isRounded ? ($0 * 60).rounded : $0 * 60 }.map { ($0.x, $0.y) })
    #expect(ink(samples).points.map { abs($0.length - 60) }.max() ?? 9 < 1)
  }

  @Test(arguments: [1.0, 2, 5, 10, 25, 50])
  func aCornerWithAPauseIsKept(step: Double) {
    var samples = [Sample](stride(from: 0, through: 50, by: step).map { ($0, 0) })
    let resume = samples[samples.count - 1].time + 80
    samples += stride(from: step, through: 50, by: step).map {
      Sample(x: 50, y: $0, time: resume + 8 * $0 / step)
    }
    #expect(ink(samples).distance(to: Point(x: 50, y: 0)) < 1)
    #expect(ink(samples).points.furthest(from: samples.map(\.position)) < 1)
  }

  @Test(arguments: [TestShape.circle, .loops])
  func theReportRateHardlyMatters(shape: TestShape) {
    let inks = [100.0, 333, 1000].map { rate in
      ink(SimulatedDevice(title: "", rate: rate).record(shape.path(in: frame), seed: 1)).points
    }
    for (one, other) in zip(inks, inks.dropFirst() + inks.prefix(1)) {
      #expect(max(one.furthest(from: other), other.furthest(from: one)) < 0.5)
    }
  }

  @Test(arguments: [SimulatedDevice.mouse, .slow, .cheapTablet], TestShape.allCases)
  func itIsTruerThanInterpolation(device: SimulatedDevice, shape: TestShape) throws {
    let path = shape.path(in: frame)
    let samples = device.record(path, seed: 2)
    let truth = path.thinned(keepingEvery: 3).map(\.position)
    let natural = Figures(samples: samples, smoothing: .natural, truth: truth)
    let hermite = Figures(samples: samples, smoothing: .hermite, truth: truth)
    #expect(try #require(natural[.trueError]) < 0.9 * #require(hermite[.trueError]))
    #expect(try #require(natural[.tail]) <= 8)
    #expect(try #require(natural[.kink]) < 5)
  }

  @Test func aConstantFractionOfAPixelOnlyShiftsTheInk() {
    let samples = SimulatedDevice.mouse.record(TestShape.circle.path(in: frame), seed: 1)
    let shift = Point(x: 0.37, y: 0.81)
    let shifted = ink(samples.map { Sample(position: $0.position + shift, time: $0.time) })
    #expect(shifted.points.map { $0 - shift }.furthest(from: ink(samples).points) < 0.01)
  }

  @Test func eventsThatArriveTogetherAreBackDated() {
    let samples = SimulatedDevice(title: "", rate: 200).record(
      TestShape.circle.path(in: frame), seed: 1)
    var stalled = samples
    for index in 50...52 { stalled[index].time = samples[53].time }
    #expect(ink(stalled).points.furthest(from: ink(samples).points) < 0.02)
  }

  @Test(arguments: [0.0, 0.2, 1, 8, 150])
  func inkIsNeverAheadOfThePen(interval: Double) {
    var builder = StrokeBuilder(smoothing: .natural)
    for index in 0..<60 {
      // Fast, then a sudden crawl.
      let x = Double(min(index, 30) * 6 + max(index - 30, 0))
      let time = (Double(index) * interval).rounded(.down)
      builder.append(contentsOf: [Sample(x: x, y: 5, time: time)])
      let points = Curve(segments: builder.tail()).points
      #expect(points.allSatisfy { $0.x < x + 0.5 && abs($0.y - 5) < 0.01 }, "sample \(index)")
    }
  }

  @Test(arguments: 0..<40 as Range<UInt64>)
  func inkStaysWithTheSamples(seed: UInt64) {
    let samples = [Sample].random(seed: seed)
    let (line, points) = (samples.map(\.position), ink(samples).points)
    let longest = zip(line, line.dropFirst()).map { $0.distance(to: $1) }.max() ?? 0
    #expect(max(points.furthest(from: line), line.furthest(from: points)) < 2 + longest / 4)
  }

  @Test(arguments: [1.0, 8])
  func steadinessCalmsATremor(interval: Double) throws {
    // 1.5 px at 9 Hz, on a line drawn at 100 px/s.
    let shaky = stride(from: 0, through: 1200, by: interval).map {
      Sample(x: $0 / 10, y: 1.5 * sin($0 * 2 * .pi * 0.009), time: $0)
    }
    let swings = try ["0", "0.5", "1"].map { steadiness in
      let smoothing = try Smoothing("natural", settings: ["steadiness": steadiness])
      let middle = Curve(smoothing: shaky, with: smoothing).points.filter { abs($0.x - 60) < 30 }
      return middle.map { abs($0.y) }.max() ?? 0
    }
    #expect(swings[0] > 1.4 && swings[1] < 0.8 * swings[0] && swings[2] < 0.5, "\(swings)")
  }
}
