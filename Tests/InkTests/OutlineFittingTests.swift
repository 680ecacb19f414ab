import Ink
import Lab
import Testing

@Suite struct OutlineFittingTests {
  private func expectTrue(_ curve: Curve, to tolerance: Double) {
    let accuracy = OutlineAccuracy(
      of: curve.outline(tolerance: tolerance), around: curve, tolerance: tolerance)
    #expect(accuracy.worstError(probes: 100) <= tolerance)
  }

  private func counts(_ outline: [PathElement]) -> (lines: Int, cubics: Int) {
    (
      outline.count { if case .line = $0 { true } else { false } },
      outline.count { if case .curve = $0 { true } else { false } }
    )
  }

  private func line(through points: [Point], width: Double) -> Curve {
    Curve(
      segments: zip(points, points.dropFirst()).map {
        Segment(path: Cubic(lineFrom: $0, to: $1), startWidth: width, endWidth: width)
      })
  }

  @Test(arguments: [0.01, 0.1, 0.5], [0.4, 3, 18])
  func handwritingIsWithinTheTolerance(tolerance: Double, width: Double) {
    var random = SeededGenerator(seed: UInt64(100 * tolerance + 10 * width))
    let samples = [Sample].scribble(from: .zero, count: 14, using: &random)
    expectTrue(Curve(smoothing: samples, nib: Nib(width: width)), to: tolerance)
  }

  /// Turns tighter than the pen, reversals, and widths that change faster than the pen moves.
  @Test(arguments: 0..<36 as Range<UInt64>) func jerkyInkIsWithinTheTolerance(seed: UInt64) {
    var random = SeededGenerator(seed: seed)
    let reach = [0.7, 3, 15][Int(seed % 3)]
    var place = Point.zero
    let samples = (0..<7).map { index in
      place += Point(angle: .random(in: 0..<7, using: &random)) * reach
      return Sample(
        position: place, time: 10 * Double(index), pressure: .random(in: 0.1...1, using: &random))
    }
    let nib = Nib(width: [2, 6, 20][Int(seed / 3 % 3)])
    expectTrue(Curve(smoothing: samples, with: seed < 18 ? .hermite : .simple, nib: nib), to: 0.1)
  }

  @Test(arguments: [50, 5000]) func aHalfCircleTakesFewCubicsHoweverItIsSampled(count: Int) {
    let points = (0...count).map { Point(angle: .pi * Double($0) / Double(count)) * 30 }
    let (lines, cubics) = counts(line(through: points, width: 3).outline(tolerance: 0.1))
    #expect(lines + cubics <= 9)
  }

  @Test func straightSidesStayStraightAndAnInnerCornerIsOnePoint() {
    let corner = [Point.zero, Point(x: 100, y: 0), Point(x: 100, y: 100)]
    let outline = line(through: corner, width: 4).outline(tolerance: 0.1)
    let ends = outline.compactMap { if case .line(let end) = $0 { end } else { nil } }
    let expected = [Point(x: 100, y: -2), Point(x: 102, y: 100), Point(x: 98, y: 2)]
    #expect(ends.count == 3 && zip(ends, expected).allSatisfy { $0.distance(to: $1) < 1e-9 })
  }

  @Test(arguments: [0, -1, 1e-300, Double.nan, .infinity])
  func senselessNumbersNeitherTrapNorStall(number: Double) {
    let bend = [Point.zero, Point(x: 5, y: 0), Point(x: 5, y: 5)]
    #expect(line(through: bend, width: 2).outline(tolerance: number).last == .close)
    #expect(line(through: bend, width: number).outline(tolerance: 0.1).last == .close)
    let far = line(through: bend + [Point(x: number, y: 1)], width: 2)
    #expect(far.outline(tolerance: 0.1).last == .close)
  }
}
