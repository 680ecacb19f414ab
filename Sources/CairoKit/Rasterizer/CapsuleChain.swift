import Ink

/// Cuts segments into capsules for a grid, skipping what cannot touch it.
struct CapsuleChain {
  /// How far flattening, and then thinning, may each move the edge of the ink, in pixels.
  private static var tolerance: Double { 0.05 }
  /// A segment that needs more steps than this is halved, in case much of it is out of sight.
  private static var mostSteps: Int { 24 }
  private static var mostHalvings: Int { 10 }

  var grid: BlockGrid
  private var thinner = DiscThinner(tolerance: Self.tolerance)
  private var last: Disc?
  private var isDot: Bool = true

  init(grid: BlockGrid) { self.grid = grid }

  /// Adds joined segments, with their widths multiplied by `weight`.
  mutating func add(_ segments: ArraySlice<Segment>, transform: Transform, weight: Double) {
    let half = transform.scale * weight / 2
    for segment in segments {
      add(
        segment.path.mapPoints(transform.apply), from: segment.startWidth * half,
        to: segment.endWidth * half, halvings: 0)
    }
    end()
  }

  @inline(__always)
  private mutating func add(_ path: Cubic, from start: Double, to end: Double, halvings: Int) {
    guard path.hull.expanded(by: max(start, end) + 0.5).intersects(grid.area) else {
      return self.end()
    }
    let steps = path.stepCount(tolerance: Self.tolerance)
    guard steps <= Self.mostSteps || halvings == Self.mostHalvings else {
      return addHalves(of: path, from: start, to: end, halvings: halvings + 1)
    }
    if last == nil { append(Disc(center: path.start, radius: start)) }
    let stride = 1 / Double(min(steps, Self.mostSteps))
    for step in 1..<min(steps, Self.mostSteps) {
      let t = Double(step) * stride
      append(Disc(center: path.point(at: t), radius: start.interpolated(to: end, by: t)))
    }
    append(Disc(center: path.end, radius: end))
  }

  @inline(never)
  private mutating func addHalves(of path: Cubic, from start: Double, to end: Double, halvings: Int)
  {
    let middle = (start + end) / 2
    add(path.part(from: 0, to: 0.5), from: start, to: middle, halvings: halvings)
    add(path.part(from: 0.5, to: 1), from: middle, to: end, halvings: halvings)
  }

  @inline(__always) private mutating func append(_ disc: Disc) {
    guard let kept = thinner.append(disc) else { return }
    if let last {
      grid.addCapsule(from: last, to: kept)
      isDot = false
    }
    last = kept
  }

  @inline(__always) private mutating func end() {
    guard let start = last else { return }
    if let end = thinner.finish() ?? (isDot ? start : nil) { grid.addCapsule(from: start, to: end) }
    (last, isDot) = (nil, true)
  }
}
