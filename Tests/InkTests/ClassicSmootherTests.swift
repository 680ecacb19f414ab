import Ink
import Lab
import Testing

@Suite struct ClassicSmoothers {
  private func paths(_ name: String, _ points: [(Double, Double)]) throws -> [Cubic] {
    let smoothing = try Smoothing(parsing: name)
    return Curve(smoothing: [Sample](points), with: smoothing, nib: Nib(isConstant: true))
      .segments.map(\.path)
  }

  private func corners(_ name: String, _ points: [(Double, Double)]) throws -> [[Double]] {
    try paths(name, points).map { [$0.end.x, $0.end.y] }
  }

  @Test(arguments: [1, 2, 3, 40])
  func hermiteFollowsItsDefinition(count: Int) {
    var random = SeededGenerator(seed: UInt64(count))
    let points = (0..<count).map { Point(x: Double($0) * 12, y: 0) + random.normalPoint() * 10 }
    func tangent(_ i: Int) -> Point { (points[min(i + 1, count - 1)] - points[max(i - 1, 0)]) / 2 }
    var expected = [points[0]]
    for i in 0..<count - 1 {
      expected += (1...200).map { step in
        // The Hermite basis, which shares no code with the Bézier form under test.
        let t = Double(step) / 200
        let ends = points[i].interpolated(to: points[i + 1], by: t * t * (3 - 2 * t))
        return ends + (tangent(i) * (1 - t) - tangent(i + 1) * t) * (t * (1 - t))
      }
    }
    let ink = Curve(smoothing: [Sample](points.map { ($0.x, $0.y) }), with: .hermite).points
    #expect(ink.furthest(from: expected) < 0.02)
    #expect(expected.furthest(from: ink) < 0.02)
  }

  @Test func bezierTakesFourSamplesACubicAndKeepsTheRest() throws {
    let cubics = try paths("bezier", [(0, 0), (3, 6), (6, 6), (9, 0), (12, 6), (15, 0)])
    #expect(cubics.map { $0.point(at: 0.5) } == [Point(x: 4.5, y: 4.5), Point(x: 12, y: 3)])
  }

  @Test func midpointJoinsHalfWayBetweenNeighbours() throws {
    let ends = try corners("midpoint", [(0, 0), (2, 6), (6, 6), (9, 20), (12, 2)])
    #expect(ends == [[9, 4], [12, 2]])
  }

  @Test(arguments: ["rdp", "lang"])
  func simplifiersKeepTurnsAndDropWobble(simplifier: String) throws {
    let name = "catmull-rom:pieces=1:simplifier=\(simplifier)"
    #expect(try corners(name, [(0, 0), (100, 0), (20, 0)]) == [[100, 0], [20, 0]])
    #expect(
      try corners(name, [(0, 0), (9, 1), (20, 0), (21, 9), (20, 20)]) == [[20, 0], [20, 20]])
    #expect(try corners(name, [(0, 0), (9, 0), (9, 9), (0, 0)]) == [[9, 0], [9, 9], [0, 0]])
  }

  @Test func langLooksOnlyEightSamplesAhead() throws {
    let line = (0...20).map { (Double($0), 0.0) }
    #expect(try corners("catmull-rom:pieces=1", line) == [[20, 0]])
    #expect(
      try corners("catmull-rom:pieces=1:simplifier=lang", line) == [[8, 0], [16, 0], [20, 0]])
  }

  @Test func catmullRomDrawsFourPiecesASpan() throws {
    let ends = try corners("catmull-rom", [(0, 0), (32, 0), (32, 32)])
    #expect(ends.count == 8)
    #expect(ends[1] == [16, -2])
  }

  @Test func centripetalWeighsTangentsByTheRootOfDistance() throws {
    // Knots 0, 3 and 7 give the slopes (3, 0) and (0, 4), and (12, 12) / 7 between them.
    let first = try paths("centripetal", [(0, 0), (9, 0), (9, 16)])[0]
    #expect(first.control2.distance(to: Point(x: 9 - 12.0 / 7, y: -12.0 / 7)) < 1e-9)
  }

  @Test func oneEuroMovesByItsSmoothingFactor() throws {
    let factor = 1 / (1 + 1 / (2 * Double.pi * 10 * 0.008))
    let ends = try corners("one-euro:cutoff=10:beta=0", [(0, 0), (10, 0), (20, 0)])
    #expect(abs(ends[0][0] - 10 * factor) < 1e-9)
  }

  @Test func springTrailsASteadyPenByItsDrag() throws {
    // At 1 px/ms the lag is 2ζ/ω px.
    let line = (0...50).map { (Double($0) * 8, 0.0) }
    let catchUp = try #require(paths("spring:frequency=10:damping=1", line).last)
    #expect(abs(catchUp.end.x - catchUp.start.x - 100 / .pi) < 0.01)
  }

  @Test(arguments: [
    ("wobbly", "choose from simple, hermite"), ("spring:mass=1", "frequency (2 to 60 Hz)"),
    ("natural:steadiness=2", "must be 0 to 1"), ("natural:steadiness=nan", "must be 0 to 1"),
    ("catmull-rom:simplifier=best", "rdp or lang"),
  ])
  func errorsSayWhatIsAllowed(text: String, allowed: String) {
    let error = #expect(throws: SmoothingError.self) { try Smoothing(parsing: text) }
    #expect(error?.description.contains(allowed) == true)
  }
}
