/// A finished stroke: joined cubic segments with widths.
public struct Curve: Hashable, Sendable {
  /// Each segment starts where the one before it ends. A dot is one segment of no length.
  public package(set) var segments: [Segment]

  package init(segments: [Segment]) {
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
    builder.append(contentsOf: samples)
    self = builder.finish()
  }

  /// Points along the centre line, whose polyline is within `tolerance` pixels of it.
  public func flattened(tolerance: Double) -> [Disc] {
    var discs: [Disc] = []
    segments.flatten(into: &discs, tolerance: tolerance)
    return discs
  }

  /// A box that holds the ink and little else.
  package var bounds: Rect {
    let tolerance = 0.05
    return flattened(tolerance: tolerance).reduce(Rect.null) { $0.union($1.bounds) }
  }
}
