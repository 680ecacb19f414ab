import Ink
import Testing
import Touch

/// Feeds a tracker at 125 Hz, and keeps the strokes that it gives.
private struct Pad {
  var touches: [TouchFrame.Touch] = []
  private(set) var strokes: [[Sample]] = []
  private(set) var isDown = false
  private var tracker = FingerTracker()
  private var time: Double = 0

  /// The x of each stroke's two ends.
  var ends: [[Double]] { strokes.map { [$0[0].position.x, $0[$0.count - 1].position.x] } }

  mutating func report(after interval: Double = 8, followsGap: Bool = false) {
    time += interval
    for event in tracker.events(
      for: TouchFrame(time: time, touches: touches, followsGap: followsGap))
    {
      if case .down = event { #expect(!isDown) } else { #expect(isDown) }
      switch event {
      case .down(let sample): strokes.append([sample])
      case .move(let sample): strokes[strokes.count - 1].append(sample)
      case .cancel: strokes.removeLast()
      case .up: break
      }
      isDown = event != .up && event != .cancel
    }
  }

  mutating func put(_ id: Int, at x: Double, isPalm: Bool = false, after interval: Double = 8) {
    touches.removeAll { $0.id == id }
    touches.append(TouchFrame.Touch(id: id, position: Point(x: x, y: 20), isPalm: isPalm))
    report(after: interval)
  }

  mutating func slide(_ id: Int, from start: Double, to end: Double, by step: Double = 0.25) {
    for x in stride(from: start, through: end, by: step) { put(id, at: x) }
  }

  mutating func lift(_ id: Int, after interval: Double = 8) {
    touches.removeAll { $0.id == id }
    report(after: interval)
  }
}

struct FingerTrackerTests {
  private var pad = Pad()

  @Test(arguments: [0.03125, 0.25, 5])
  mutating func aStrokeHasEverySampleFromItsLanding(step: Double) {
    pad.slide(1, from: 10, to: 30, by: step)
    #expect(pad.isDown)
    pad.lift(1)
    #expect(pad.ends == [[10, 30]] && !pad.isDown)
    #expect(pad.strokes[0].map(\.time) == (0...Int(20 / step)).map { Double(8 + 8 * $0) })
  }

  @Test mutating func aTapIsADotAndARestIsNothing() {
    pad.put(1, at: 10)
    pad.lift(1, after: 100)
    pad.put(2, at: 50)
    pad.lift(2, after: 600)
    #expect(pad.ends == [[10, 10]])
  }

  @Test mutating func aFingerMayRestBeforeAndWhileItWrites() {
    pad.put(1, at: 10)
    pad.report(after: 3000)
    pad.slide(1, from: 10, to: 20)
    pad.report(after: 3000)
    pad.slide(1, from: 20, to: 30)
    pad.lift(1)
    #expect(pad.ends == [[10, 30]])
  }

  @Test mutating func aPalmThatCreepsDrawsNothingAndTheFingerBesideItWrites() {
    for step in 0..<80 { pad.put(1, at: 80 + Double(step) / 10, after: 100) }
    #expect(pad.strokes.isEmpty)
    pad.slide(2, from: 10, to: 30)
    pad.lift(2)
    pad.put(3, at: 40)
    pad.lift(3)
    pad.slide(1, from: 88, to: 99)
    pad.lift(1)
    #expect(pad.ends == [[10, 30], [40, 40]])
  }

  @Test mutating func aPalmThatSlipsAsItLandsGivesWayToTheFinger() {
    pad.slide(1, from: 80, to: 83)
    pad.report(after: 500)
    pad.slide(2, from: 10, to: 30)
    #expect(pad.ends == [[10, 30]])
  }

  @Test mutating func aPalmThatRollsAsItLiftsLeavesNothingButAShortStrokeStays() {
    pad.put(1, at: 80)
    pad.report(after: 2000)
    pad.slide(1, from: 80, to: 83)
    pad.lift(1)
    pad.slide(2, from: 10, to: 13)
    pad.lift(2)
    #expect(pad.ends == [[10, 13]])
  }

  @Test mutating func aSecondFingerNeitherDrawsNorTapsNorTakesOver() {
    pad.slide(1, from: 10, to: 20)
    pad.put(2, at: 50)
    pad.lift(2)
    pad.report(after: 1000)
    pad.slide(3, from: 60, to: 70)
    pad.slide(1, from: 20, to: 30)
    pad.lift(1)
    pad.slide(3, from: 70, to: 80)
    #expect(pad.ends == [[10, 30]] && !pad.isDown)
  }

  @Test mutating func whatTheDeviceCallsAPalmIsTakenBack() {
    pad.slide(1, from: 10, to: 20)
    pad.put(1, at: 21, isPalm: true)
    pad.slide(1, from: 22, to: 30)
    pad.lift(1)
    pad.put(2, at: 50, isPalm: true)
    pad.lift(2)
    #expect(pad.strokes.isEmpty)
  }

  @Test mutating func noLineCrossesDroppedFrames() {
    pad.slide(1, from: 10, to: 20)
    pad.touches[0].position.x = 60
    pad.report(after: 2000, followsGap: true)
    pad.slide(1, from: 60, to: 70)
    #expect(pad.ends == [[10, 20], [60, 70]])
  }

  @Test mutating func oneFingerMayLandInTheFrameInWhichAnotherLifts() {
    pad.slide(1, from: 10, to: 20)
    pad.touches = []
    pad.slide(2, from: 60, to: 70)
    #expect(pad.ends == [[10, 20], [60, 70]])
  }
}
