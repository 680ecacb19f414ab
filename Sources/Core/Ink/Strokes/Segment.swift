/// A piece of centre line, and the width of the ink along it.
public struct Segment: Hashable, Codable, Sendable {
  /// The centre line.
  public var path: Cubic
  /// The width where `path` starts. It changes evenly with the parameter.
  public var startWidth: Double
  /// The width where `path` ends.
  public var endWidth: Double
  /// The index of the raw sample at the end of `path`; fractional between two samples.
  public var endSample: Double

  /// Makes a segment.
  public init(path: Cubic, startWidth: Double, endWidth: Double, endSample: Double = 0) {
    self.path = path
    self.startWidth = startWidth
    self.endWidth = endWidth
    self.endSample = endSample
  }

  /// A box that holds the ink, cheap but not tight.
  package var hull: Rect { path.hull.expanded(by: max(startWidth, endWidth) / 2) }

  @inlinable package func width(at t: Double) -> Double {
    startWidth.interpolated(to: endWidth, by: t)
  }

  /// The part between two parameters, of a segment that starts at raw sample `startSample`.
  package func part(from lower: Double, to upper: Double, startSample: Double) -> Segment {
    Segment(
      path: path.part(from: lower, to: upper), startWidth: width(at: lower),
      endWidth: width(at: upper), endSample: startSample.interpolated(to: endSample, by: upper))
  }
}

extension Collection<Segment> {
  /// Appends the discs of joined segments, transformed, within `tolerance` of the result's units.
  package func flatten(
    into discs: inout [Disc], tolerance: Double, transform: Transform = .identity
  ) {
    guard let first else { return }
    let half = transform.scale / 2
    discs.append(Disc(center: transform.apply(first.path.start), radius: first.startWidth * half))
    for segment in self {
      let path = segment.path.mapPoints(transform.apply)
      let steps = path.stepCount(tolerance: tolerance)
      for step in 1..<steps {
        let t = Double(step) / Double(steps)
        discs.append(Disc(center: path.point(at: t), radius: segment.width(at: t) * half))
      }
      discs.append(Disc(center: path.end, radius: segment.endWidth * half))
    }
  }
}
