import Ink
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

  @Test func aSlackStringDrawsNothing() {
    let samples = [Sample]([(0, 0), (16, 0), (12, 3), (8, -2), (10, 20)])
    #expect(
      paths(samples, .string()).map(\.end)
        == [Point(x: 10, y: 0), Point(x: 10, y: 14), Point(x: 10, y: 20)])
  }
}
