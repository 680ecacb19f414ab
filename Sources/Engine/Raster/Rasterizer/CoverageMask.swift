import Document
import Ink
import POSIXKit

/// What rasterising has cost, counted rather than timed.
package struct RasterWork: Equatable, Sendable {
  package var capsules: Int
  package var pixels: Int

  package init(capsules: Int = 0, pixels: Int = 0) {
    self.capsules = capsules
    self.pixels = pixels
  }
}

/// How much of each pixel one stroke covers.
///
/// Where capsules overlap, a pixel keeps the greatest coverage, and colour is laid on once for the
/// whole stroke. So edges stay soft at the joins, and translucent ink is even.
package final class CoverageMask {
  private static var largestSide: Int { 32_767 }
  /// A stroke that fits a square of this side, in pixels, is drawn as a spot of the same weight.
  private static var speckSide: Double { 1.5 }
  /// A stroke that fits a square of this side is short enough for its ends to matter to its weight.
  private static var shortSide: Double { 12 }

  /// All the work since the mask was made.
  package var work: RasterWork { grid.work }
  var grid: BlockGrid { chain.grid }
  private var chain: CapsuleChain
  private let memory: ZeroedMemory?

  /// An empty mask for pixels from the origin, no larger than a surface can be.
  package init(width: Int, height: Int, kernel: RasterKernel = .best) {
    var memory: ZeroedMemory?
    let sides = 1...Self.largestSide
    let grid = BlockGrid(
      width: width.clamped(to: sides), height: height.clamped(to: sides), kernel: kernel
    ) {
      let zeros = ZeroedMemory(byteCount: $0)
      memory = zeros
      return zeros.start
    }
    chain = CapsuleChain(grid: grid)
    self.memory = memory
  }

  /// Whether a whole stroke with this box, in pixels, looks the same when added piece by piece.
  package static func canAddInPieces(_ box: Rect) -> Bool { max(box.width, box.height) > shortSide }

  package func clear() { chain.grid.clear() }

  /// Adds a run of joined segments. It allocates nothing.
  package func add(_ segments: ArraySlice<Segment>, transform: Transform) {
    chain.add(segments, transform: transform, weight: 1)
  }

  /// The stretches of a stroke that may touch the mask.
  package func runs(of stroke: Stroke, transform: Transform) -> [ArraySlice<Segment>] {
    stroke.runs(near: transform.inverse.apply(grid.area.expanded(by: 1)))
  }

  /// Adds a whole stroke, which keeps its true weight however small it is on screen.
  package func add(_ stroke: Stroke, transform: Transform) {
    guard !stroke.isLong else {
      for run in runs(of: stroke, transform: transform) { add(run, transform: transform) }
      return
    }
    let box = transform.apply(stroke.bounds)
    let segments = stroke.curve.segments[...]
    guard !Self.canAddInPieces(box) else { return add(segments, transform: transform) }
    var band: Double = 0
    var widest: Double = 0
    for segment in segments {
      let step = segment.path.start.distance(to: segment.path.end) * transform.scale
      band += step * segment.width(at: 0.5) * transform.scale
      widest = max(widest, segment.startWidth, segment.endWidth)
    }
    let radius = widest * transform.scale / 2
    let ink = band + .pi * radius * radius
    if max(box.width, box.height) <= Self.speckSide {
      let spot = Rect(center: box.center, radius: 0.5).union(box)
      chain.grid.addSpeck(ink: min(ink, box.width * box.height * .pi / 4), over: spot)
    } else if radius > 0 {
      chain.add(segments, transform: transform, weight: Self.weight(band: band, radius: radius))
    }
  }

  /// The factor on a stroke's width that gives it its true area.
  ///
  /// Coverage is measured across the stroke. That is exact along its sides, whose area is `band`,
  /// but too generous round its two ends, which together make a disc of `radius`.
  private static func weight(band: Double, radius: Double) -> Double {
    let disc = Double.pi * radius * radius
    let drawn = radius < 0.5 ? 2 * .pi * radius * (0.25 + radius * radius / 3) : disc + .pi / 12
    // One step of Newton's method, as the area drawn is nearly linear in the factor.
    return 1 - (drawn - disc) / (band + max(drawn, 2 * disc))
  }
}
