import Document
import Ink
import Shapes
import Testing

@testable import Editor
@testable import Features

/// A pen that reports every millisecond.
@Suite struct LeadTests {
  private static func loops(count: Int) -> [Sample] {
    (0..<count).map { index in
      let t = Double(index)
      let position = Point(x: 200 + t / 2, y: 200) + Point(x: 12, y: 0).turned(by: t / 6)
      return Sample(position: position, time: t, pressure: 0.6)
    }
  }

  private static func line(step: Double, interval: Double) -> [Sample] {
    (0..<13).map { Sample(x: 100 + step * Double($0), y: 100, time: interval * Double($0)) }
  }

  /// Gives the pane's frame after each sample.
  private func draw(_ samples: [Sample], on desk: Desk, by pointer: Pointer = Desk.mouse)
    -> [PaneFrame]
  {
    samples.enumerated().map { index, sample in
      var sample = sample
      sample.position += desk.board.panes[0].frame.origin
      desk.send(
        .pointer(PointerInput(index == 0 ? .press(.primary) : .move, by: pointer, at: sample)))
      return desk.frame.boards[0].panes[0]
    }
  }

  private func smoothedTurns(of samples: [Sample], on desk: Desk = Desk()) -> [Int] {
    let frames = draw(samples, on: desk)
    return frames.indices.filter { frames[$0].live != nil }
  }

  @Test(arguments: [Desk.mouse, Desk.stylus])
  func unbrokenInkReachesEverySampleAtOnce(pointer: Pointer) throws {
    let samples = Self.loops(count: 101)
    var tip: Segment?
    for (sample, frame) in zip(samples, draw(samples, on: Desk(), by: pointer)) {
      for case .liveExtended(let line) in frame.changes {
        #expect(line.path.start == tip?.path.end && line.startWidth == tip?.endWidth)
        tip = line
      }
      tip = frame.live?.tail.last ?? tip
      #expect(isNear(try #require(tip).path.end, sample.position, within: 1e-9))
    }
  }

  @Test(arguments: [Desk.mouse, Desk.stylus], 100...107)
  func theFinishedStrokeHasEverySampleAndTheUsualCurve(pointer: Pointer, count: Int) throws {
    let desk = Desk()
    _ = draw(Self.loops(count: count), on: desk, by: pointer)
    desk.send(.focusLost)
    let stroke = try #require(desk.strokes.first)
    #expect(stroke.samples.map(\.time) == (0..<count).map(Double.init))
    #expect(stroke.curve == Stroke(samples: stroke.samples, pen: stroke.pen).curve)
  }

  @Test func aFastDeviceIsSmoothedEveryEightMilliseconds() {
    #expect(smoothedTurns(of: Self.line(step: 2, interval: 1)) == [0, 8])
    #expect(smoothedTurns(of: Self.line(step: 2, interval: 2)) == [0, 4, 8, 12])
  }

  @Test func anOrdinaryDeviceIsSmoothedAtEverySample() {
    #expect(smoothedTurns(of: Self.line(step: 2, interval: 4)) == Array(0...12))
  }

  @Test func aStoppedClockLeavesNoMoreThanThirtyTwoPixelsStraight() {
    #expect(smoothedTurns(of: Self.line(step: 12, interval: 0)) == [0, 3, 6, 9, 12])
  }

  @Test func aComparedPaneShowsOnlyItsSmoother() {
    let desk = Desk(view: [.hermite, .simple])
    #expect(smoothedTurns(of: Self.line(step: 2, interval: 1), on: desk) == Array(0...12))
  }

  @Test func aCancelledStrokeLeavesNothingToTheNext() {
    let desk = Desk()
    _ = draw(Self.loops(count: 7), on: desk)
    desk.press(.escape)
    desk.send(.release(.primary), 0, 0)
    desk.drag((10, 10), (50, 10))
    #expect(desk.strokes.map(\.positions) == [[[10, 10], [50, 10]]])
  }
}
