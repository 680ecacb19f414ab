import CRasterizer
import Ink

/// Cuts segments into capsules for a grid, skipping what cannot touch it.
struct CapsuleChain {
  /// How far flattening or thinning may move the edge of the ink, in pixels. It is Cairo's default.
  private static var tolerance: Double { 0.1 }
  /// A segment that needs more steps than this is halved, in case much of it is out of sight.
  private static var mostSteps: Int { 24 }
  private static var mostHalvings: Int { 10 }

  var grid: BlockGrid
  /// Takes runs of segments that are straight enough to be one capsule each.
  private var thinner = DiscThinner(tolerance: Self.tolerance / 2)
  /// Where the ink of the current run has reached.
  private var last: Disc?

  init(grid: BlockGrid) { self.grid = grid }

  /// Adds joined segments, with their widths multiplied by `weight`.
  mutating func add(_ segments: ArraySlice<Segment>, transform: Transform, weight: Double) {
    let half = transform.scale * weight / 2
    segments.withUnsafeBufferPointer { segments in
      prefetch_start(segments.baseAddress, segments.count * MemoryLayout<Segment>.stride)
      for segment in segments {
        add(
          segment.path.mapPoints { transform.apply($0) }, from: segment.startWidth * half,
          to: segment.endWidth * half, halvings: 0)
      }
    }
    endRun()
    grid.flush()
  }

  @inline(__always)
  private mutating func add(_ path: Cubic, from start: Double, to end: Double, halvings: Int) {
    guard path.hull.expanded(by: max(start, end) + 0.5).intersects(grid.area) else {
      return endRun()
    }
    let steps = path.stepCount(tolerance: Self.tolerance)
    var from = Disc(center: path.start, radius: start)
    let to = Disc(center: path.end, radius: end)
    guard steps > 1 else { return extendRun(from: from, to: to) }
    endRun()
    guard steps <= Self.mostSteps || halvings == Self.mostHalvings else {
      return addHalves(of: path, from: start, to: end, halvings: halvings + 1)
    }
    let count = min(steps, Self.mostSteps)
    for step in 1..<count {
      let t = Double(step) / Double(count)
      let next = Disc(center: path.point(at: t), radius: start.interpolated(to: end, by: t))
      grid.addCapsule(from: from, to: next)
      from = next
    }
    extendRun(from: from, to: to)
  }

  @inline(never)
  private mutating func addHalves(of path: Cubic, from start: Double, to end: Double, halvings: Int)
  {
    let middle = (start + end) / 2
    add(path.part(from: 0, to: 0.5), from: start, to: middle, halvings: halvings)
    add(path.part(from: 0.5, to: 1), from: middle, to: end, halvings: halvings)
  }

  @inline(__always) private mutating func extendRun(from start: Disc, to end: Disc) {
    let reached = last ?? thinner.append(start) ?? start
    let kept = thinner.append(end)
    if let kept { grid.addCapsule(from: reached, to: kept) }
    last = kept ?? reached
  }

  @inline(__always) private mutating func endRun() {
    guard let start = last.take() else { return }
    grid.addCapsule(from: start, to: thinner.finish() ?? start)
  }
}
