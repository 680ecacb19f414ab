import Glibc
import Ink
import Lab
import Testing

/// `natural` on samples that are far apart, or whose times say little.
@Suite struct SparseSamples {
  private func path(_ shape: TestShape) -> [Sample] { shape.path(in: Rect(width: 160, height: 96)) }

  /// The RMS error of the ink, and the furthest that it goes from the true path.
  private func errors(_ samples: [Sample], _ smoothing: Smoothing, _ path: [Sample]) throws -> (
    mean: Double, worst: Double
  ) {
    let truth = try #require(Polyline(path.thinned(keepingEvery: 8).map(\.position)))
    let curve = Curve(smoothing: samples, with: smoothing)
    let ink = try #require(Polyline(curve.flattened(tolerance: 0.02).map(\.center)))
    let strayed = ink.points(every: 4).map(truth.distance)
    let both = strayed + truth.points(every: 4).map(ink.distance)
    let squares = both.reduce(0) { $0 + $1 * $1 }
    return ((squares / Double(both.count)).squareRoot(), strayed.max() ?? .infinity)
  }

  private func isClearlyWorseThanHermite(_ samples: [Sample], _ path: [Sample]) throws -> Bool {
    let natural = try errors(samples, .natural, path)
    let hermite = try errors(samples, .hermite, path)
    return !(natural.mean < 1.25 * hermite.mean + 0.2 && natural.worst < 1.5 * hermite.worst + 1)
  }

  private func expectAsTrueAsHermite(_ samples: [Sample], _ shape: TestShape) throws {
    #expect(try !isClearlyWorseThanHermite(samples, path(shape)), "\(samples.count) samples")
  }

  /// Ten ways to spoil a recording, each in five `variant`s: thinned, lossy and badly timed.
  private func spoiled(_ all: [Sample], variant: Int, random: inout SeededGenerator) -> [[Sample]] {
    func kept(where isKept: (Int) -> Bool) -> [Sample] {
      all.indices.filter { isKept($0) || $0 == 0 || $0 == all.count - 1 }.map { all[$0] }
    }
    var cases = [4, 6, 9, 12, 16, 24].map { (step: Int) in
      kept { $0 >= step && $0 % step == variant * step / 5 }
    }
    for loss in [0.5, 0.8] {
      cases.append(kept { _ in Double.random(in: 0..<1, using: &random) >= loss })
    }
    cases.append(kept { ($0 + variant) % 12 < 5 })
    let intervals: [ClosedRange<Int>] = [0...0, 1...1, 20...20, 500...500, 40...120]
    var time: Double = 0
    let untimed = all.thinned(keepingEvery: 6).map { sample in
      time += Double(Int.random(in: intervals[variant], using: &random))
      return Sample(position: sample.position, time: time)
    }
    return cases + [untimed]
  }

  @Test(.enabled(if: getenv("NIBLINE_SWEEP") != nil, "slow: set NIBLINE_SWEEP=1"))
  func fewOfThreeThousandCasesAreBad() throws {
    var random = SeededGenerator(seed: 1)
    var verdicts: [Bool] = []
    for shape in TestShape.allCases {
      for size in [1.0, 2, 4] {
        let path = shape.path(in: Rect(width: 160 * size, height: 96 * size))
        for device in [SimulatedDevice.mouse, .slow, .cheapTablet, .goodPen] {
          for variant in 0..<5 {
            let all = device.record(path, seed: UInt64(variant + 1))
            let cases = spoiled(all, variant: variant, random: &random)
            verdicts += try cases.map { try isClearlyWorseThanHermite($0, path) }
          }
        }
      }
    }
    let bad = verdicts.count { $0 }
    print("natural is clearly worse than Hermite in \(bad) of \(verdicts.count) cases")
    #expect(verdicts.count == 3000 && bad < 10)
  }

  @Test(arguments: [12, 16])
  func aLargeSparseStarGrowsNoHook(step: Int) {
    let path = TestShape.corners.path(in: Rect(width: 640, height: 384))
    let all = SimulatedDevice.mouse.record(path, seed: 1)
    for phase in 0..<step {
      let kept = all.indices.filter { $0 >= step && $0 % step == phase }.map { all[$0] }
      let ink = Curve(smoothing: [all[0]] + kept + all.suffix(1), with: .natural)
      #expect(ink.points.allSatisfy { $0.y > all[0].position.y - 2 }, "phase \(phase)")
    }
  }

  @Test(arguments: SimulatedDevice.all, TestShape.allCases)
  func thinningGrowsNoSpikes(device: SimulatedDevice, shape: TestShape) throws {
    let samples = device.record(path(shape), seed: 1)
    for step in [4, 6, 9, 16] {
      try expectAsTrueAsHermite(samples.thinned(keepingEvery: step), shape)
    }
  }

  @Test(arguments: [6, 9])
  func sparseLoopsAreTruerThanHermite(step: Int) throws {
    let samples = SimulatedDevice.mouse.record(path(.loops), seed: 1).thinned(keepingEvery: step)
    #expect(
      try errors(samples, .natural, path(.loops)).mean
        < errors(samples, .hermite, path(.loops)).mean)
  }

  @Test(arguments: [0...0, 1...1, 20...20, 75...75, 500...500, 40...120], TestShape.allCases)
  func anyIntervalWillDo(intervals: ClosedRange<Int>, shape: TestShape) throws {
    var (random, time) = (SeededGenerator(seed: 1), 0.0)
    let samples = SimulatedDevice.mouse.record(path(shape), seed: 1).thinned(keepingEvery: 6).map {
      time += Double(Int.random(in: intervals, using: &random))
      return Sample(position: $0.position, time: time)
    }
    try expectAsTrueAsHermite(samples, shape)
  }

  @Test(arguments: [TestShape.circle, .spiral, .loops])
  func lostEventsAreNoPause(shape: TestShape) throws {
    let all = SimulatedDevice.mouse.record(path(shape), seed: 1)
    let kept = all.indices.filter { $0 % 12 < 5 || $0 == all.count - 1 }
    try expectAsTrueAsHermite(kept.map { all[$0] }, shape)
  }

  /// A busy system delivers some reports late, and never out of order.
  @Test(arguments: [6, 14, 40], 1...3 as ClosedRange<UInt64>)
  func lateEventsPutNoWobbleInALine(latest: Int, seed: UInt64) {
    var (random, time) = (SeededGenerator(seed: seed), 0.0)
    let samples = (0..<120).map { index in
      let delay = Bool.random(using: &random) ? Int.random(in: 0...latest, using: &random) : 0
      time = max(time, Double(6 * index + delay))
      return Sample(x: 3.1 * Double(index), y: 0.37 * Double(index), time: time)
    }
    let ink = Curve(smoothing: samples, with: .natural)
    let way = Point(x: 3.1, y: 0.37).normalized
    #expect(ink.points.allSatisfy { abs($0.cross(way)) < 0.05 })
  }

  @Test(arguments: [25.0, 75, 200])
  func aPauseStillKeepsACorner(interval: Double) {
    let steps: [Double] = [1, 2, 3, 4, 5]
    var samples: [Sample] = ([0] + steps).map { Sample(x: 20 * $0, y: 0, time: interval * $0) }
    samples += steps.map { Sample(x: 100, y: 20 * $0, time: interval * ($0 + 10)) }
    let ink = Curve(smoothing: samples, with: .natural)
    #expect(ink.distance(to: Point(x: 100, y: 0)) < 1)
    #expect(ink.points.furthest(from: samples.map(\.position)) < 1)
  }
}
