import Glibc
import Ink
import Lab
import Testing

private let frame = Rect(x: 10, y: 20, width: 200, height: 100)

private func samples(_ points: [Point]) -> [Sample] {
  points.enumerated().map { Sample(position: $1, time: Double($0) * 8) }
}

@Suite struct Measurements {
  private let corner = samples([.zero, Point(x: 20, y: 0), Point(x: 20, y: 20)])

  @Test func straightLinesRoundACorner() throws {
    let figures = Figures(samples: corner, smoothing: .simple)
    #expect(figures[.distance] == 0)
    #expect(figures[.kink] == 90)
    #expect(figures[.tail] == 0)
    #expect(figures[.segments] == 2.0 / 3)
    // Twenty chords give 18 changes of turn, of which two are 90°.
    #expect(abs(try #require(figures[.roughness]) - 10) < 1e-6)
    #expect(figures[.trueError] == nil)
  }

  @Test func theTailIsWhatMayStillChange() throws {
    #expect(Figures(samples: corner, smoothing: .hermite)[.tail] == 1)
    #expect(Figures(samples: corner, smoothing: try Smoothing("catmull-rom"))[.tail] == 2)
  }

  @Test func mergingPoolsMeansAndKeepsPeaks() throws {
    let line = samples([.zero, Point(x: 20, y: 0)])
    var figures = Figures()
    #expect(Figure.allCases.allSatisfy { figures[$0] == nil })
    for gap in [1.0, 7] {
      let truth = [Point(x: 0, y: gap), Point(x: 20, y: gap)]
      figures.merge(Figures(samples: line, smoothing: .simple, truth: truth))
    }
    figures.merge(Figures(samples: corner, smoothing: .simple))
    #expect(abs(try #require(figures[.trueError]) - 5) < 1e-9)
    #expect(figures[.kink] == 90)
  }

  @Test func straightLinesDoNotWinOnAMouse() {
    let stroke = SimulatedDevice.mouse.record(TestShape.spiral.path(in: frame), seed: 1)
    let totals = [Smoothing.simple, .natural].map { smoothing in
      let figures = Figures(samples: stroke, smoothing: smoothing)
      return [Figure.distance, .roughness, .kink].map { $0.score(figures[$0] ?? .nan) }
    }
    #expect(totals[0][0] == totals[1][0])
    #expect(totals[0][1] < totals[1][1] && totals[0][2] < totals[1][2])
  }

  @Test(arguments: Smoothing.all)
  func oddStrokesCanBeMeasured(smoothing: Smoothing) {
    #expect(Figures(samples: [], smoothing: smoothing)[.distance] == nil)
    let tap = Figures(samples: samples([.zero, Point(x: .nan, y: 0)]), smoothing: smoothing)
    #expect(tap[.distance] == 0 && tap[.roughness] == nil)
  }

  @Test func scoresAndTexts() {
    #expect([0, 2, 20, 99].map(Figure.roughness.score) == [1, 1, 0, 0])
    #expect(abs(Figure.roughness.score(40.0.squareRoot()) - 0.5) < 1e-9)
    #expect([1, 8].map(Figure.tail.text) == ["1 sample", "8 samples"])
    #expect(Figure.distance.text(for: 0.254) == "0.25 px")
  }

  @Test func aPolylineFindsItsNearestEdge() throws {
    var random = SeededGenerator(seed: 3)
    let points = (0..<37).map { _ in random.normalPoint() * 20 }
    let line = try #require(Polyline(points))
    for point in (0..<50).map({ _ in random.normalPoint() * 30 }) {
      let distances = zip(points, points.dropFirst()).map(point.distance(toSegmentFrom:to:))
      #expect(abs(line.distance(to: point) - (distances.min() ?? .nan)) < 1e-9)
    }
  }

  @Test func aParabolaBendsByTwoAtItsApex() {
    // y = x² from -1 to 1.
    let parabola = Cubic(
      start: Point(x: -1, y: 1), control1: Point(x: -1.0 / 3, y: -1.0 / 3),
      control2: Point(x: 1.0 / 3, y: -1.0 / 3), end: Point(x: 1, y: 1))
    #expect(abs(parabola.curvature(at: 0.5) - 2) < 1e-9)
    #expect(Cubic(lineFrom: .zero, to: .zero).curvature(at: 0) == 0)
  }
}

@Suite struct Simulation {
  private let path = TestShape.circle.path(in: frame)

  @Test(arguments: TestShape.allCases)
  func shapesFillTheirFrame(shape: TestShape) {
    let box = shape.path(in: frame).reduce(Rect.null) { $0.union(Rect($1.position, $1.position)) }
    #expect(box.center.distance(to: frame.center) < 1e-9)
    #expect(abs(max(box.width / frame.width, box.height / frame.height) - 1) < 1e-9)
  }

  @Test func aMouseReportsWholePixelsOnItsBeatWhenItMoves() {
    let reports = SimulatedDevice.mouse.record(path, seed: 1)
    #expect(reports.allSatisfy { $0.position == $0.position.rounded && Int($0.time) % 8 == 0 })
    #expect(zip(reports, reports.dropFirst().dropLast()).allSatisfy { $0.position != $1.position })
    #expect(reports.last?.position == path.last?.position.rounded)
  }

  @Test func aCheapTabletHasItsNoiseAndFollowsItsSeed() {
    let reports = SimulatedDevice.cheapTablet.record(path, seed: 1)
    let squares = reports.map { pow($0.position.distance(to: frame.center) - 50, 2) }
    #expect(abs((squares.reduce(0, +) / Double(squares.count)).squareRoot() - 0.6) < 0.12)
    #expect(reports == SimulatedDevice.cheapTablet.record(path, seed: 1))
    #expect(reports != SimulatedDevice.cheapTablet.record(path, seed: 2))
  }

  @Test func thinningKeepsBothEnds() {
    #expect(Array(path.prefix(6)).thinned(keepingEvery: 4).map(\.time) == [0, 4, 5])
    #expect(path.thinned(keepingEvery: 0) == path)
  }
}
