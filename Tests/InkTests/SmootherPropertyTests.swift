import Ink
import Lab
import Testing

/// Every smoother as it comes, and with each parameter at each end of its range. The one that
/// brings back signature_pad's lost ending is left out.
private let everySetting: [Smoothing] = Smoothing.all.flatMap { smoothing in
  [smoothing]
    + smoothing.parameters.filter { $0.name != "ending" }.flatMap { parameter in
      [parameter.range.lowerBound, parameter.range.upperBound].compactMap { value in
        var changed = smoothing
        changed[parameter] = value
        return changed == smoothing ? nil : changed
      }
    }
}

private let square: [(Double, Double)] = [(0, 0), (40, 0), (40, 40), (0, 40), (0, 0)]
private let zigzag: [(Double, Double)] = (0..<30).map { (Double($0) * 3, Double($0 % 4)) }

private let awkwardStrokes: [String: [Sample]] = [
  "repeated points": [Sample]([(0, 0), (0, 0), (9, 2), (9, 2), (9, 2), (20, 9), (20, 9)]),
  "equal times": [Sample](zigzag, interval: 0),
  "tiny intervals": [Sample](zigzag, interval: 1e-300),
  "times that run backwards": [Sample](zigzag, interval: -8),
  "long pauses": [Sample](zigzag, interval: 1e12),
  "closed loop": [Sample](square),
  "tiny loop": [Sample](square.map { ($0 / 50, $1 / 50) }),
  "retraced line": [Sample]([(0, 0), (100, 0), (20, 0), (100, 0), (0, 0)]),
  "far from the origin": [Sample](zigzag.map { ($0 + 1e12, $1 - 1e12) }),
  "huge steps": [Sample](zigzag.map { ($0 * 1e16, $1 * 1e17) }),
  "tiny steps": [Sample](zigzag.map { ($0 * 1e-200, $1 * 1e-200) }),
]

@Suite struct SmootherProperties {
  @Test(arguments: everySetting)
  func awkwardStrokesGiveWholeFiniteInk(smoothing: Smoothing) throws {
    for (name, samples) in awkwardStrokes {
      let curve = Curve(smoothing: samples, with: smoothing)
      let end = try #require(curve.segments.last?.path.end)
      #expect(curve.isFinite, "\(name)")
      #expect(curve.largestBreak < 1e-9, "\(name)")
      #expect(end.distance(to: samples[samples.count - 1].position) < 1e-9, "\(name)")
    }
  }

  @Test(arguments: everySetting)
  func liveInkReachesThePenAndSettledInkStays(smoothing: Smoothing) {
    for seed: UInt64 in 0..<10 {
      var builder = StrokeBuilder(smoothing: smoothing)
      var settled: [Segment] = []
      for sample in [Sample].random(seed: seed) {
        builder.append(contentsOf: [sample])
        let live = Curve(segments: builder.settled + builder.tail())
        #expect(live.isFinite && live.largestBreak < 1e-9, "seed \(seed)")
        #expect(live.segments.last?.path.end == sample.position, "seed \(seed)")
        #expect(builder.settled.starts(with: settled), "seed \(seed)")
        settled = builder.settled
      }
      guard smoothing.name != "catmull-rom" else { continue }
      let live = settled + builder.tail()
      #expect(builder.finish().segments == live, "seed \(seed)")
    }
  }

  @Test(arguments: Smoothing.all)
  func batchingAndEarlierStrokesChangeNothing(smoothing: Smoothing) {
    let strokes = (10..<25).map([Sample].random(seed:))
    let curves = strokes.map { Curve(smoothing: $0, with: smoothing) }
    var random = SeededGenerator(seed: 1)
    for (samples, curve) in zip(strokes, curves).reversed() {
      var (builder, rest) = (StrokeBuilder(smoothing: smoothing), samples[...])
      while !rest.isEmpty {
        let count = Int.random(in: 0...7, using: &random)
        builder.append(contentsOf: rest.prefix(count))
        rest = rest.dropFirst(count)
        _ = builder.tail()
      }
      #expect(builder.finish() == curve)
    }
  }

  @Test(arguments: everySetting, [1, 2, 5])
  func aTapIsADot(smoothing: Smoothing, count: Int) {
    let samples = [Sample](Array(repeating: (10, 10), count: count))
    let curve = Curve(smoothing: samples, with: smoothing)
    #expect(Set(curve.discs) == [Disc(center: Point(x: 10, y: 10), radius: 1.5)])
  }

  @Test(arguments: Smoothing.all, [[(0.0, 0.0), (200, 0)], [(0, 0), (80, 0), (200, 0)]])
  func aFastStrokeIsOneUnbrokenLine(smoothing: Smoothing, points: [(Double, Double)]) {
    let curve = Curve(smoothing: [Sample](points), with: smoothing)
    let line = [Point.zero, Point(x: 200, y: 0)]
    #expect(curve.points.furthest(from: line) < 0.5)
    #expect(line.furthest(from: curve.points) < 0.5)
    #expect(curve.largestBreak < 1e-9)
    #expect(curve.widths.allSatisfy { $0 > 1 })
  }

  @Test(arguments: Smoothing.all)
  func samplesThatAreNoNumbersAreLeftOut(smoothing: Smoothing) {
    let good = [Sample](square)
    let bad = [Double.nan, .infinity, -1e308].flatMap {
      [Sample(x: $0, y: 0, time: 9), Sample(x: 0, y: $0, time: 9), Sample(x: 0, y: 0, time: $0)]
    }
    let mixed = bad + good.prefix(2) + bad + good.dropFirst(2) + bad
    #expect(Curve(smoothing: mixed, with: smoothing) == Curve(smoothing: good, with: smoothing))
    #expect(Curve(smoothing: bad, with: smoothing).segments.isEmpty)
  }

  @Test(arguments: Smoothing.all)
  func theTenThousandthSampleTakesAsMuchWorkAsAnEarlyOne(smoothing: Smoothing) {
    var smoother = smoothing.makeSmoother()
    var (early, late) = ((spans: 0, state: 0), (spans: 0, state: 0))
    for index in 0..<10_010 {
      var spans: [CurveSpan] = []
      let sample = Sample(x: Double(index) * 1.7, y: Double(index % 2), time: Double(index) * 8)
      smoother.append(sample, index: index, settled: &spans)
      guard (10..<20).contains(index) || index >= 10_000 else { continue }
      smoother.appendTail(to: &spans)
      late = index == 10_000 ? (0, 0) : late
      late = (max(late.spans, spans.count), max(late.state, storedElements(in: smoother)))
      if index < 20 { early = late }
    }
    #expect(late.spans == early.spans)
    // What a smoother does not keep, it cannot revisit. This one keeps all, for use at lift.
    if smoothing.name != "catmull-rom" { #expect(late.state < early.state + 200) }
  }

  /// The number of elements in all the arrays that `value` holds.
  private func storedElements(in value: Any) -> Int {
    let mirror = Mirror(reflecting: value)
    guard mirror.displayStyle != .collection else { return mirror.children.count }
    return mirror.children.reduce(0) { $0 + storedElements(in: $1.value) }
  }
}
