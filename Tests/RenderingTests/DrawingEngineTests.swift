import CairoKit
import Document
import Ink
import Lab
import Rasterizer
import Rendering
import Testing

@Suite struct DrawingEngineTests {
  /// Levels out of 255. Tiles and live strokes cut a curve into capsules at different places.
  private let antialiasing: Int = 40
  private let line = Item(through: [(10, 20, 4), (50, 20, 4)])

  @Test func aVeryLongStrokeIsDrawnOverSeveralTurnsAndStaysEven() {
    let samples = (0..<33_000).map { index in
      Sample(x: 8 + Double(abs(index % 800 - 400)) / 10, y: 20, time: Double(index))
    }
    let nib = Nib(width: 6, isConstant: true)
    let pen = Pen(color: .black.withOpacity(0.5), nib: nib, smoothing: .simple)
    var pane = SimulatedPane()
    pane.engine.add(pane.store(Item(.stroke(Stroke(samples: samples, pen: pen)))))
    var turns = 0
    while pane.engine.isStale {
      pane.refresh()
      turns += 1
    }
    #expect(turns > 1 && pane.picture.alpha(30, 20) == 128)
    #expect(pane.picture.largestDifference(from: pane.redrawn()) <= antialiasing)
  }

  @Test(arguments: 0..<6 as Range<UInt64>) func incrementalPictureEqualsFullRedraw(seed: UInt64) {
    var random = SeededGenerator(seed: seed)
    var pane = SimulatedPane(width: 280, height: 70)
    func number(_ range: ClosedRange<Double>) -> Double { .random(in: range, using: &random) }
    func disturb() {
      switch Int(number(0...4.99)) {
      case 0:
        pane.engine.transform.offset += Point(x: number(-30...30), y: number(-15...15)).rounded
      case 1:
        let zoom = Transform(scale: number(0.6...1.6), about: Point(x: 240, y: 30))
        pane.engine.transform = pane.engine.transform.then(zoom)
      case 2: pane.resize(width: Int(number(230...300)), height: Int(number(40...80)))
      case 3: if let item = pane.drawing.items.randomElement(using: &random) { pane.remove(item) }
      default: pane.refresh()
      }
    }
    for _ in 0..<8 {
      let color = Color(hex: UInt32(number(0...0xFF_FFFF))).withOpacity(number(0.4...1.6))
      let smoothing = Smoothing.all[Int(number(0...Double(Smoothing.all.count) - 0.01))]
      let pen = Pen(color: color, nib: Nib(width: number(1...7)), smoothing: smoothing)
      let start = Point(x: number(200...270), y: number(10...50))
      let samples = [Sample].scribble(from: start, count: 12, using: &random)
      let toSheet = pane.engine.transform.inverse
      var builder = StrokeBuilder(smoothing: pen.smoothing, nib: pen.nib)
      for index in stride(from: 0, to: samples.count, by: 3) {
        builder.append(contentsOf: samples[index..<index + 3])
        pane.engine.updateLive(
          settled: builder.settled, tail: builder.tail(), transform: toSheet, color: color)
        if number(0...1) < 0.2 { disturb() }
        pane.paint()
      }
      if number(0...1) < 0.15 {
        pane.engine.cancelLive()
      } else {
        let stroke = Stroke(samples: samples, pen: pen, curve: builder.finish())
        pane.engine.commitLive(as: pane.store(Item(.stroke(stroke), transform: toSheet)))
      }
      disturb()
      guard number(0...1) < 0.4 else { continue }
      pane.settle()
      #expect(pane.picture.largestDifference(from: pane.redrawn()) <= antialiasing)
    }
    pane.settle()
    #expect(pane.picture.ink > 0)
    #expect(pane.picture.largestDifference(from: pane.redrawn()) <= antialiasing)
  }

  @Test func tenThousandthSampleCostsWhatTheTenthDoes() {
    let engine = DrawingEngine(width: 64, height: 64)
    let loop = Curve(through: [(8, 8, 1), (10, 8, 1), (8, 8, 1)]).segments
    let far = Curve(through: [(60, 60, 1), (99, 99, 1), (99, 200, 1)]).segments
    var settled: [Segment] = []
    func show() {
      engine.updateLive(settled: settled, tail: [loop[1]], transform: .identity, color: .ink)
    }
    func cost(ofSample count: Int) -> (work: RasterWork, damage: Rect) {
      settled += [far[0]] + repeatElement(far[1], count: count - settled.count - 2)
      show()
      let (before, _) = (engine.liveWork, engine.takeDamage())
      settled.append(loop[0])
      show()
      let work = RasterWork(
        capsules: engine.liveWork.capsules - before.capsules,
        pixels: engine.liveWork.pixels - before.pixels)
      return (work, engine.takeDamage())
    }
    let (early, late) = (cost(ofSample: 10), cost(ofSample: 10_000))
    #expect(early == late)
    #expect(early.work.capsules == 2 && early.damage.width * early.damage.height < 64)
  }

  @Test func liveStrokeDoesNotShareTheCallersArray() {
    let engine = DrawingEngine(width: 64, height: 64)
    var settled = AwkwardShape.zigzag.curve.segments
    settled.reserveCapacity(100)
    let storage = settled.withUnsafeBufferPointer(\.baseAddress)
    engine.updateLive(settled: settled, tail: [], transform: .identity, color: .ink)
    settled.append(settled[0])
    #expect(settled.withUnsafeBufferPointer(\.baseAddress) == storage)
  }

  @Test func translucentLiveStrokeIsEvenAndLiftRepaintsOnlyItsTail() {
    var pane = SimulatedPane()
    let color = Color.black.withOpacity(0.5)
    let curve = Curve(through: [(8, 8, 20), (56, 56, 20), (56, 8, 20), (32, 32, 20)])
    pane.engine.updateLive(
      settled: Array(curve.segments[..<2]), tail: [curve.segments[2]], transform: .identity,
      color: color)
    pane.paint()
    let live = pane.picture
    #expect(live.pixels.max() == 128 << 24)
    pane.engine.commitLive(as: pane.store(Item(curve, color: color)))
    #expect(pane.paint().minX == 20)
    #expect(pane.picture == live)
  }

  @Test func extendingTheTailRepaintsOnlyTheNewPartAndTheNextTailTakesItAway() {
    let segments = Curve(through: [(8, 8, 4), (40, 8, 4), (40, 40, 4)]).segments
    func showing(_ tail: [Segment]) -> SimulatedPane {
      let pane = SimulatedPane()
      pane.engine.updateLive(settled: [], tail: tail, transform: .identity, color: .black)
      pane.paint()
      return pane
    }
    let pane = showing([segments[0]])
    let before = pane.picture
    pane.engine.extendLive(by: segments[1])
    #expect(pane.paint().width <= 8)
    #expect(pane.picture == showing(segments).picture)
    pane.engine.updateLive(settled: [], tail: [segments[0]], transform: .identity, color: .black)
    pane.paint()
    #expect(pane.picture == before)
  }

  @Test func finishedCurveThatDiffersReplacesTheLiveOne() {
    var pane = SimulatedPane()
    let settled = AwkwardShape.taper.curve.segments
    pane.engine.updateLive(settled: settled, tail: [], transform: .identity, color: .black)
    pane.paint()
    pane.engine.commitLive(as: pane.store(line))
    pane.paint()
    #expect(pane.picture == pane.redrawn())
  }

  @Test func straightLineLeavesNoTrail() {
    let pane = SimulatedPane()
    let freehand = AwkwardShape.zigzag.curve.segments
    pane.engine.updateLive(settled: freehand, tail: [], transform: .identity, color: .black)
    for end in [(60.0, 8.0, 3.0), (8, 60, 3), (40, 40, 3)] {
      pane.paint()
      let curve = Curve(through: [(4, 4, 3), end])
      pane.engine.updateLive(settled: [], tail: curve.segments, transform: .identity, color: .black)
      pane.paint()
      #expect(pane.picture.largestDifference(from: pane.redrawn(live: [Item(curve)])) <= 1)
    }
  }

  @Test func tailMayHaveItsOwnColor() {
    let pane = SimulatedPane()
    let segments = Curve(through: [(4, 8, 6), (30, 8, 6), (60, 8, 6)]).segments
    pane.engine.updateLive(
      settled: [segments[0]], tail: [segments[1]], transform: .identity, color: .black,
      tailColor: .white)
    pane.paint()
    let row = Array(pane.picture.pixels.dropFirst(8 * 64))
    #expect(row[10] == 0xFF00_0000)
    #expect(row[50] == 0xFFFF_FFFF)
  }

  @Test func liveStrokeFollowsZoomAndResizeWhileThePenRests() {
    var pane = SimulatedPane(width: 20, height: 20)
    let curve = AwkwardShape.zigzag.curve
    pane.engine.updateLive(settled: curve.segments, tail: [], transform: .identity, color: .black)
    pane.engine.transform = Transform(scale: 1.5)
    pane.resize(width: 70, height: 50)
    pane.paint()
    #expect(pane.picture.largestDifference(from: pane.redrawn(live: [Item(curve)])) <= 1)
  }

  @Test func oldPixelsStayUpUntilOneCallReplacesThem() {
    var pane = SimulatedPane(items: [line])
    let before = pane.picture
    pane.remove(pane.drawing.items[0])
    #expect(pane.paint() == .null && pane.picture == before && before.ink > 160)
    pane.refresh()
    #expect(!pane.engine.isStale && pane.picture.ink == 0)
  }

  @Test func pileOnOneSpotIsDrawnInStepsAndKeepsInkAddedMeanwhile() {
    var pane = SimulatedPane()
    let low = (0..<8000).map { (Double($0 % 2), 60.0, 1.0) }
    let heavy = Item(through: [(20, 40, 4)] + low)
    for _ in 0..<7 { _ = pane.store(heavy) }
    pane.engine.invalidateAll()
    #expect(pane.refresh().count == 1)
    #expect(pane.engine.isStale && pane.picture.ink == 0)
    pane.engine.add(pane.store(line))
    #expect(pane.refresh().isEmpty)
    pane.settle()
    #expect(pane.picture.alpha(20, 39) == 255 && pane.picture.alpha(45, 20) == 255)
  }

  @Test(arguments: [true, false]) func aTurnLooksAtFewOfATilesItems(areHidden: Bool) {
    let pile = Drawing(items: Array(repeating: line, count: 20_000))
    let engine = DrawingEngine(width: 64, height: 64)
    engine.invalidateAll()
    var seen = 0
    engine.refresh(budget: .zero) {
      pile.batches(in: $0).mapBatches { batch in
        seen += batch.count
        return areHidden ? [] : batch
      }
    }
    #expect(engine.isStale && (1...3000).contains(seen))
  }

  @Test func aStreamOfRefinementsDoesNotKeepATileBlank() {
    var pane = SimulatedPane()
    for _ in 0..<3000 { _ = pane.store(line) }
    pane.engine.invalidateAll()
    for _ in 0..<100 where pane.picture.ink == 0 {
      pane.engine.refine(line.bounds)
      pane.refresh()
    }
    #expect(pane.picture.ink > 0)
    pane.drawing = Drawing()
    pane.settle()
    #expect(pane.picture.ink == 0)
  }

  @Test func panAsksOnlyForWhatComesIntoView() {
    let pane = SimulatedPane(items: [line])
    pane.engine.transform.offset = Point(x: 0, y: 5)
    pane.paint()
    #expect(pane.picture == pane.redrawn())
    #expect(pane.refresh().allSatisfy { $0.maxY < 2 })
  }

  @Test func zoomShowsScaledPixelsAndThenSharpens() {
    let pane = SimulatedPane(items: [line])
    pane.engine.transform = Transform(scale: 2.5)
    pane.paint()
    #expect(pane.picture != pane.redrawn())
    #expect(pane.redrawn().difference(from: pane.picture) < 0.1)
    pane.settle()
    #expect(pane.picture == pane.redrawn())
  }

  @Test func paneMayHangOffTheSurface() {
    let pane = SimulatedPane(items: [line])
    let dot = Curve(through: [(30, 40, 8)])
    pane.engine.updateLive(settled: [], tail: dot.segments, transform: .identity, color: .black)
    let origin = Point(x: -27, y: -19)
    let shown = Picture { pane.engine.composite(onto: $0, origin: origin, clip: $0.bounds) }
    let expected = Picture(of: [line, Item(dot)], transform: Transform(offset: origin))
    #expect(shown.largestDifference(from: expected) < 8)
  }
}
