import Foundation
import Ink
import Lab
import Shapes
import Testing

private let shapes: [(ShapeFigure.Kind, [Point])] = [
  (.line, path(0, 0, 200, 0)),
  (.line, path(3, 5, 0, 0, 200, 0, 194, 4)),
  (.arrow, path(0, 0, 150, 0, 115, -25, 150, 0, 115, 25)),
  (.arrow, path(0, 0, 500, 0, 470, -18, 500, 0, 470, 18)),
  (.arrow, path(0, 0, 150, 0, 120, -20, 120, 20, 150, 0)),
  (.arrow, path(0, 0, 150, 0, 120, -20, 150, 0, 120, 20, 150, 0)),
  (.rectangle, path(0, 0, 100, 0, 100, 100, 0, 100, 0, 0)),
  (.rectangle, path(0, 0, 260, 0, 260, 60, 0, 60, 0, 0)),
  (.ellipse, arc(from: 0, to: 2 * .pi)),
  (.ellipse, arc(from: 0, to: 2 * .pi, width: 300, height: 70)),
  (.triangle, path(50, 0, 100, 90, 0, 90, 50, 0)),
  (.triangle, path(0, 0, 200, 0, 40, 70, 0, 0)),
]

private let others: [String: [Point]] = [
  "tick": path(0, 60, 25, 100, 90, 0),
  "bracket": path(80, 0, 0, 0, 0, 120, 80, 120),
  "cross": path(0, 0, 80, 100, 80, 0, 0, 100),
  "four": path(60, 110, 60, 0, 0, 70, 90, 70),
  "half an arrow": path(0, 0, 150, 0, 120, -20),
  "zigzag": path(0, 0, 25, 50, 50, 0, 75, 50, 100, 0),
  "there and back": path(0, 0, 200, 0, 0, 2),
  "diamond": path(0, 40, 80, 0, 160, 40, 80, 80, 0, 40),
  "trapezium": path(35, 0, 85, 0, 120, 70, 0, 70, 35, 0),
  "pentagon": path(50, 0, 98, 35, 79, 90, 21, 90, 2, 35, 50, 0),
  "star": path(50, 0, 79, 90, 2, 35, 98, 35, 21, 90, 50, 0),
  "c": arc(from: 0.8, to: 5.5),
  "bow": arc(from: 0, to: 1.2, width: 300, height: 300),
]

@Suite struct RecognitionTests {
  @Test(arguments: shapes.indices) func aShapeIsFoundHoweverItIsDrawn(index: Int) {
    let (kind, ideal) = shapes[index]
    var hand = Hand(random: SeededGenerator(seed: UInt64(index)))
    for _ in 0..<20 {
      let route = kind.isClosed ? hand.restart(ideal) : ideal
      #expect(ShapeFigure(recognizing: hand.draw(route))?.kind == kind)
    }
  }

  @Test(arguments: others.keys.sorted()) func anythingElseIsLeftAlone(name: String) throws {
    var hand = Hand(random: SeededGenerator(seed: 1))
    for _ in 0..<20 {
      #expect(ShapeFigure(recognizing: hand.draw(try #require(others[name]))) == nil)
    }
  }

  @Test(arguments: Haste.allCases) func aHastyShapeIsFound(haste: Haste) {
    var random = SeededGenerator(seed: 3)
    let found = (0..<60).count { _ in
      ShapeFigure(recognizing: haste.draw(using: &random))?.kind == haste.kind
    }
    #expect(found >= 57)
  }

  @Test(arguments: [(12, 0.5), (12, 1), (12, 1.5), (12, 2), (12, 5), (6, 3), (20, 0.5)])
  func aGentleCurveOrAWaveStays(amplitude: Double, periods: Double) {
    for angle in [0, 0.4, 1.6, 3] {
      let wave = stride(from: 0.0, through: 400, by: 4).map { x in
        Point(x: x, y: amplitude * sin(2 * .pi * periods * x / 400)).turned(by: angle).rounded
      }
      #expect(ShapeFigure(recognizing: wave) == nil)
    }
  }

  @Test func aLineMayBowALittle() {
    for (length, bow) in [(100.0, 0.04), (400, 0.02), (1000, 0.015)] {
      let line = bowed([.zero, Point(x: length, y: 0)], by: [bow])
      #expect(ShapeFigure(recognizing: line)?.kind == .line)
    }
  }

  @Test func dotsAndNonsenseAreLeftAlone() {
    let far = Point(x: .infinity, y: 0)
    for points in [[], [.zero], [.zero, .zero], path(0, 0, 5, 0), [.zero, far]] {
      #expect(ShapeFigure(recognizing: points) == nil)
    }
  }

  @Test func aTremblingRestAtTheEndChangesNothing() {
    var random = SeededGenerator(seed: 2)
    for (kind, ideal) in shapes {
      let rest = (0..<300).map { _ in ideal[ideal.count - 1] + random.normalPoint() * 0.5 }
      #expect(ShapeFigure(recognizing: ideal + rest)?.kind == kind)
    }
  }

  @Test func whatIsNearlySquareIsSquaredUp() throws {
    let box = try #require(ShapeFigure(recognizing: path(0, 0, 104, 6, 100, 102, -5, 97, 0, 0)))
    let upright = Rect(around: box.corners)
    #expect(zip(box.corners, upright.corners).allSatisfy { $0.distance(to: $1) < 1e-9 })
    #expect(abs(upright.width - upright.height) < 1e-9 && abs(upright.width - 100) < 2)

    let circle = try #require(
      ShapeFigure(recognizing: arc(from: 1, to: 7.3, width: 105, height: 95)))
    #expect(circle.points[0].distance(to: Point(x: -50, y: -50)) < 1)
    #expect(
      ShapeFigure(recognizing: path(10, 10, 210, 18))?.points == [
        Point(x: 10, y: 10), Point(x: 210, y: 10),
      ])

    let peak = try #require(ShapeFigure(recognizing: path(55, 0, 100, 92, 0, 88, 55, 0))).points
    #expect(peak[0].y == peak[1].y && abs(peak[2].x - (peak[0].x + peak[1].x) / 2) < 1e-9)
  }

  @Test func whatIsClearlyTiltedStaysSo() throws {
    for ideal in [
      path(-80, -30, 80, -30, 80, 30, -80, 30, -80, -30),
      arc(from: 0, to: 6.3, width: 160, height: 60),
    ] {
      let figure = try #require(ShapeFigure(recognizing: ideal.map { $0.turned(by: 0.5) }))
      #expect(figure.points[0].distance(to: Point(x: -80, y: -30).turned(by: 0.5)) < 2)
    }
  }

  @Test func anArrowPointsTheSameWayWhenDrawnHeadFirst() {
    let arrow = ShapeFigure(recognizing: shapes[2].1.reversed())
    #expect(arrow?.points[0] == .zero)
    #expect(arrow.map { $0.points[1].distance(to: Point(x: 150, y: 0)) < 3 } == true)
  }
}

@Suite struct HandwritingTests {
  private let letterM = path(0, 60, 0, 0, 25, 50, 50, 0, 50, 60)
  private let letterO = arc(from: 0, to: 6.3, width: 50, height: 60).map {
    $0 + Point(x: 90, y: 30)
  }

  private func timed(_ points: [Point], from start: Double) -> [Sample] {
    points.enumerated().map { Sample(position: $1, time: start + 4 * Double($0)) }
  }

  private func held(_ stroke: [Sample], for time: Double, after earlier: [Sample]? = nil)
    -> ShapeFigure.Kind?
  {
    var watcher = HoldWatcher()
    watcher.endStroke(freehand: earlier)
    watcher.append(stroke)
    return watcher.figure(of: stroke, now: stroke[stroke.count - 1].time + time)?.kind
  }

  @Test func aShapeNeedsARestAndASmallOneALongerRest() {
    #expect(held(timed(letterO, from: 0), for: 400) == nil)
    #expect(held(timed(letterO, from: 0), for: 500) == .ellipse)
    #expect(held(timed(letterO.map { $0 / 2 }, from: 0), for: 900) == nil)
    #expect(held(timed(letterO.map { $0 / 2 }, from: 0), for: 1000) == .ellipse)
  }

  @Test func aHaltingHandMustRestTwiceAsLongAsItHasPaused() {
    let halting = [Sample(position: letterO[0], time: 0)] + timed(Array(letterO[1...]), from: 400)
    #expect(held(halting, for: 700) == nil)
    #expect(held(halting, for: 900) == .ellipse)
  }

  @Test func aPauseInAWordChangesNothing() {
    let word = timed(letterM, from: 0)
    #expect(held(timed(letterO, from: 2000), for: 3000, after: word) == nil)
    #expect(held(timed(letterO, from: 9000), for: 500, after: word) == .ellipse)
    let ring = arc(from: 0, to: 6.3, width: 200, height: 140)
    #expect(held(timed(ring, from: 600), for: 500, after: word) == .ellipse)
  }

  @Test func aLargeShapeSnapsBesideOneThatDidNot() {
    let ring = arc(from: 0, to: 6.3, width: 200, height: 140)
    #expect(held(timed(ring, from: 2000), for: 500, after: timed(ring, from: 0)) == .ellipse)
  }

  @Test func eachRestIsAnsweredOnce() {
    var watcher = HoldWatcher()
    let stroke = timed(letterM, from: 0)
    watcher.append(stroke)
    #expect(watcher.figure(of: stroke, now: 2000) == nil && watcher.deadline == nil)
    watcher.append([Sample(position: Point(x: 90, y: 90), time: 3000)])
    #expect(watcher.deadline == 4500)
  }

  @Test func aRecordingKeepsTheLettersOfItsWords() {
    func kinds(pause: Double) -> [ShapeFigure.Kind?] {
      let strokes = [timed(letterO, from: 0), timed(letterM, from: 320 + pause)]
      return ShapeFigure.recognizing(strokes: strokes.map { ($0, .identity) }).map { $0?.kind }
    }
    #expect(kinds(pause: 150) == [nil, nil])
    #expect(kinds(pause: 2000) == [.ellipse, nil])
  }
}
