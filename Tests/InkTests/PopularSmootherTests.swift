import Ink
import Lab
import Testing

@Suite struct PopularSmoothers {
  private let corner = [Sample]([(0, 0), (3, 0), (10, 0), (10, 30), (10, 32)])

  private func paths(_ samples: [Sample], _ smoothing: Smoothing) -> [Cubic] {
    Curve(smoothing: samples, with: smoothing, nib: Nib(isConstant: true)).segments.map(\.path)
  }

  @Test func signaturePadSkipsNearSamplesAndSharesItsTangentsByLength() {
    let paths = paths(corner, .signaturePad())
    #expect(paths.map(\.end) == [Point(x: 10, y: 0), Point(x: 10, y: 30), Point(x: 10, y: 32)])
    // The chords' middles are (5, 15) apart, and the chords are as one to three.
    #expect(paths[0].control1 == Point(x: 5, y: 0))
    #expect(paths[0].control2 == Point(x: 8.75, y: -3.75))
    #expect(paths[1].control1 == Point(x: 13.75, y: 11.25))
  }

  @Test func theOriginalStopsOneKeptSampleShort() throws {
    let original = try Smoothing(parsing: "signature-pad:ending=short")
    #expect(paths(corner, original).map(\.end) == [Point(x: 10, y: 0)])
  }

  @Test func streamlineGoesPartOfTheWayAndEndsOnThePen() {
    let ends = paths([Sample]([(0, 0), (40, 0), (80, 0), (80, 40)]), .streamline()).map(\.end)
    let expected = [Point(x: 23, y: 0), Point(x: 55.775, y: 0), Point(x: 80, y: 40)]
    #expect(ends.count == 3 && zip(ends, expected).allSatisfy { $0.distance(to: $1) < 1e-9 })
  }

  @Test func quadraticsJoinAtTheMiddlesOfTheSteps() {
    let paths = paths([Sample]([(0, 0), (60, 0), (60, 60)]), .quadratic)
    #expect(paths.map(\.end) == [Point(x: 30, y: 0), Point(x: 60, y: 30), Point(x: 60, y: 60)])
    #expect(paths[1].point(at: 0.5) == Point(x: 52.5, y: 7.5))
  }

  @Test func theMovingAverageIsOverTimeAndFillsLongSteps() {
    // For 10 ms either side of the corner, the pen is on average 5 px along one leg.
    let samples = [Sample]([(0, 0), (20, 0), (20, 20)], interval: 20)
    let ends = paths(samples, .movingAverage()).map(\.end)
    #expect(ends.count == 8 && ends[3].distance(to: Point(x: 17.5, y: 2.5)) < 1e-9)
    #expect(ends[0].distance(to: Point(x: 5, y: 0)) < 1e-9)
    #expect(paths(samples, .movingAverage(rate: 30)).count == 2)
  }

  @Test func savitzkyGolayHasThePublishedWeightsAndKeepsAParabola() {
    let spike = [Sample]((0..<11).map { (Double($0), $0 == 5 ? 35 : 0) })
    let heights = paths(spike, .savitzkyGolay(reach: 2)).map { $0.end.y.rounded() }
    #expect(heights == [0, 0, -3, 12, 17, 12, -3, 0, 0, 0])
    let parabola = [Sample]((0..<20).map { (Double($0), Double($0 * $0)) })
    let middle = paths(parabola, .savitzkyGolay()).map(\.end)[3..<15]
    #expect(middle.allSatisfy { abs($0.y - $0.x * $0.x) < 1e-9 })
  }

  @Test(arguments: [0.4, 1.6, 6])
  func schneiderKeepsWithinItsToleranceWithFewSmoothCubics(tolerance: Double) {
    let path = TestShape.loops.path(in: Rect(width: 600, height: 300))
    let samples = SimulatedDevice.goodPen.record(path, seed: 1)
    let curve = Curve(
      smoothing: samples, with: .schneider(tolerance: tolerance), nib: Nib(isConstant: true))
    #expect(samples.map(\.position).furthest(from: curve.points) <= tolerance + 0.01)
    #expect(curve.segments.count < samples.count / 6)
    #expect(
      Figures(samples: samples, smoothing: .schneider(tolerance: tolerance))[.kink] ?? 1 < 1e-6)
  }

  @Test func aSlackStringDrawsNothing() {
    let samples = [Sample]([(0, 0), (16, 0), (12, 3), (8, -2), (10, 20)])
    #expect(
      paths(samples, .string()).map(\.end)
        == [Point(x: 10, y: 0), Point(x: 10, y: 14), Point(x: 10, y: 20)])
  }
}
