/// A finished stroke: joined cubic segments with widths.
public struct Curve: Hashable, Codable, Sendable {
  /// Each segment starts where the one before it ends. A dot is one segment of no length.
  public package(set) var segments: [Segment]

  /// Makes a curve of joined segments, such as the live ink of a ``StrokeBuilder``.
  public init(segments: [Segment]) {
    self.segments = segments
  }

  /// Smooths a whole stroke, exactly as ``StrokeBuilder`` does while it is drawn.
  ///
  ///     let curve = Curve(smoothing: samples, with: try Smoothing("hermite"))
  ///
  /// - Complexity: O(*n*) in the number of samples.
  public init(
    smoothing samples: some Sequence<Sample>, with smoothing: Smoothing = .standard,
    nib: Nib = Nib()
  ) {
    var builder = StrokeBuilder(smoothing: smoothing, nib: nib)
    builder.reserveCapacity(samples.underestimatedCount)
    builder.append(contentsOf: samples)
    self = builder.finish(keepingSettled: false)
  }

  /// Points along the centre line, whose polyline is within `tolerance` pixels of it.
  public func flattened(tolerance: Double) -> [Disc] {
    var discs: [Disc] = []
    segments.flatten(into: &discs, tolerance: tolerance)
    return discs
  }

  /// A box that holds the ink, to within 0.05 px; ``Rect/null`` if there is none.
  ///
  /// - Complexity: O(*n*) in the number of segments.
  public var bounds: Rect {
    let tolerance = 0.05
    // A run at a time, so that a stroke of millions of samples needs no more memory than another.
    let run = 1024
    var box = Rect.null
    var discs: [Disc] = []
    for start in stride(from: 0, to: segments.count, by: run) {
      discs.removeAll(keepingCapacity: true)
      segments[start...].prefix(run).flatten(into: &discs, tolerance: tolerance)
      box = discs.reduce(box) { $0.union($1.bounds) }
    }
    return box
  }
}
