import Glibc
import Ink
import Testing

private func fountainNib(isConstant: Bool = false) -> Nib {
  var nib = Nib(width: 4, isConstant: isConstant)
  nib.isFountain = true
  return nib
}

/// Joined loops, like a row of e's, whose width and height follow `size`.
private func loops(size: Double, pressure: Double?) -> [Sample] {
  let points = stride(from: 0, through: 8 * Double.pi, by: 0.2).map {
    (size * (0.2 * $0 + 0.6 * sin($0)), size * cos($0))
  }
  return [Sample](points, pressures: [pressure])
}

@Suite struct FountainNib {
  private func width(heading: Point, pressure: Double?, nib: Nib) -> Double {
    let line = (0...20).map { heading * Double(5 * $0) }
    let samples = [Sample](line.map { ($0.x, $0.y) }, pressures: [pressure])
    let discs = Curve(smoothing: samples, nib: nib).discs
    return 2 * (discs.first { $0.center.length > 50 }?.radius ?? .nan)
  }

  @Test(arguments: [nil, 0.3, 0.9])
  func downstrokesAreThickAndJoinsThin(pressure: Double?) {
    let down = Point(x: 0, y: 1)
    let plain = width(heading: down, pressure: pressure, nib: Nib(width: 4))
    #expect(width(heading: down, pressure: pressure, nib: fountainNib()) > 1.4 * plain)
    let join = width(heading: Point(x: 0.8, y: -0.6), pressure: pressure, nib: fountainNib())
    #expect((0.4 * plain...0.5 * plain).contains(join))
  }

  @Test(arguments: [Smoothing.simple, .natural, .fair], [nil, 0.7])
  func widthNeverJumps(smoothing: Smoothing, pressure: Double?) {
    let zigzag = [Sample]([(0, 0), (10, 60), (20, 0), (30, 60)], pressures: [pressure])
    for samples in [zigzag, loops(size: 20, pressure: pressure)] {
      let curve = Curve(smoothing: samples, with: smoothing, nib: fountainNib())
      for (first, second) in zip(curve.segments, curve.segments.dropFirst()) {
        #expect(abs(first.endWidth - second.startWidth) < 1e-9)
        #expect(abs(second.endWidth - second.startWidth) <= 1.2 * second.path.approximateLength)
      }
    }
  }

  @Test(arguments: 0..<10 as Range<UInt64>)
  func liveInkIsTheFinishedInk(seed: UInt64) {
    var builder = StrokeBuilder(smoothing: .fair, nib: fountainNib())
    var live: [Segment] = []
    for sample in [Sample].random(seed: seed) {
      builder.append(contentsOf: [sample])
      live = builder.settled + builder.tail()
    }
    let curve = Curve(smoothing: builder.samples, with: .fair, nib: fountainNib())
    #expect(curve.segments == live && curve.isFinite && curve.largestBreak < 1e-9)
  }

  @Test func aDotAndAConstantNibIgnoreDirection() {
    #expect(Set(Curve(smoothing: [Sample]([(5, 5)]), nib: fountainNib()).widths) == [4])
    let samples = loops(size: 20, pressure: 0.9)
    #expect(Set(Curve(smoothing: samples, nib: fountainNib(isConstant: true)).widths) == [4])
  }
}

@Suite struct FirmWriting {
  private let nib = Nib(width: 2.5)

  @Test(arguments: [Smoothing.natural, .hermite])
  func smallLoopsStayOpen(smoothing: Smoothing) throws {
    let size = 4.5
    let discs = Curve(smoothing: loops(size: size, pressure: 1), with: smoothing, nib: nib).discs
    for loop in [1.0, 3, 5, 7] {
      let eye = Point(x: size * 0.2 * loop * .pi, y: -0.45 * size)
      #expect(try #require(discs.map { $0.center.distance(to: eye) - $0.radius }.min()) > 0)
    }
  }

  @Test func largeLoopsKeepTheirWidth() {
    let widths = Curve(smoothing: loops(size: 40, pressure: 1), nib: nib).widths
    #expect(widths[widths.count / 10..<widths.count * 9 / 10].allSatisfy { $0 == 3.75 })
  }

  @Test func aCrawlingPenStillSettles() {
    var builder = StrokeBuilder(smoothing: .hermite, nib: nib)
    builder.append(contentsOf: [Sample]((0..<500).map { (Double($0) / 100, 0) }, pressures: [1]))
    #expect(builder.tail().count < 100)
  }
}
