/// A piece of smoothed centre line, as a ``Smoother`` gives it.
public struct CurveSpan: Hashable, Sendable {
  /// The centre line.
  public var path: Cubic
  /// The index of the raw sample at the end of `path`, fractional between two. Widths follow it.
  public var endSample: Double

  /// Makes a span, whose numbers must be finite.
  public init(path: Cubic, endSample: Double) {
    self.path = path
    self.endSample = endSample
  }
}
