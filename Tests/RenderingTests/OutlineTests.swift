import CairoKit
import Document
import Ink
import Lab
import Testing

@Suite struct OutlineTests {
  /// Compares the filled outline with the definition: a point is ink if some disc on the way holds it.
  private func expectUnionOfCapsules(_ curve: Curve) {
    let filled = Picture { Canvas($0).fill(curve.outline(tolerance: 0.02), with: .black) }
    var (inside, near) = (Set<Int>(), Set<Int>())
    for segment in curve.segments {
      let steps = Int(segment.path.approximateLength) + 1
      for t in (0...steps).map({ Double($0) / Double(steps) }) {
        let (center, radius) = (segment.path.point(at: t), segment.width(at: t) / 2)
        let box = Rect(center: center, radius: radius + 1.5).intersection(
          Rect(width: 64, height: 64))
        for y in stride(from: Int(box.minY), to: Int(box.integral.maxY), by: 1) {
          for x in stride(
            from: Int(box.minX) + (Int(box.minX) + y) % 2, to: Int(box.integral.maxX), by: 2)
          {
            let depth = radius - center.distance(to: Point(x: Double(x) + 0.5, y: Double(y) + 0.5))
            if depth > 0.75 { inside.insert(y * 64 + x) }
            if depth > -1.3 { near.insert(y * 64 + x) }
          }
        }
      }
    }
    let checked = (0..<64 * 64).filter { ($0 / 64 + $0).isMultiple(of: 2) }
    #expect(!inside.isEmpty)
    #expect(inside.filter { filled.pixels[$0] >> 24 < 250 } == [])
    #expect(checked.filter { filled.pixels[$0] != 0 && !near.contains($0) } == [])
  }

  @Test(arguments: AwkwardShape.allCases) func isTheUnionOfCapsules(shape: AwkwardShape) {
    expectUnionOfCapsules(shape.curve)
  }

  @Test(arguments: 0..<12 as Range<UInt64>) func isTheUnionOfRandomCapsules(seed: UInt64) {
    var random = SeededGenerator(seed: seed)
    let reach = [0.5, 3, 12][Int(seed % 3)]
    let points = (0..<7).map { _ in
      (
        32 + Double.random(in: -reach...reach, using: &random),
        32 + Double.random(in: -reach...reach, using: &random),
        Double.random(in: 1...16, using: &random)
      )
    }
    expectUnionOfCapsules(Curve(through: points))
  }

  @Test func dotIsFourArcs() {
    let outline = Curve(through: [(10, 10, 4)]).outline(tolerance: 0.05)
    #expect(outline.count == 6)
    #expect(outline.hull == Rect(center: Point(x: 10, y: 10), radius: 2))
  }

  @Test func gentleCurveIsOneContourOfTwoPointsForEachDisc() {
    let points = (0..<30).map { (Double($0) * 10, Double($0 * $0) / 2, 3.0) }
    let outline = Curve(through: points).outline(tolerance: 0.05)
    #expect(outline.count { if case .move = $0 { true } else { false } } == 1)
    #expect(outline.count <= 2 * points.count + 6)
  }

  @Test func emptyCurveHasNoOutline() {
    #expect(Curve(segments: []).outline(tolerance: 0.1).isEmpty)
  }
}
