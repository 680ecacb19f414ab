/// Drops from a chain the discs that the capsule between their neighbours stands in for.
///
/// A fast pen reports many samples to a pixel, and so does any pen seen from far away.
@usableFromInline package struct DiscThinner {
  @usableFromInline let tolerance: Double
  @usableFromInline var kept: Disc?
  @usableFromInline var newest: Disc?
  /// No disc dropped since `kept` is further than this from the capsule that ends at `newest`.
  @usableFromInline var error: Double = 0

  /// The edge of the ink moves by no more than `tolerance`.
  @inlinable package init(tolerance: Double) { self.tolerance = tolerance }

  /// Takes the next disc, and gives the next one to keep if that is now known.
  @inlinable @inline(__always) package mutating func append(_ disc: Disc) -> Disc? {
    guard let start = kept else {
      kept = disc
      return disc
    }
    defer { newest = disc }
    guard let middle = newest else { return nil }
    let fraction = middle.center.nearestFraction(from: start.center, to: disc.center)
    error +=
      middle.center.distance(to: start.center.interpolated(to: disc.center, by: fraction))
      + abs(middle.radius - start.radius.interpolated(to: disc.radius, by: fraction))
    if error <= tolerance { return nil }
    kept = middle
    error = 0
    return middle
  }

  /// Ends the chain, ready for another, and gives its last disc unless that was given already.
  @inlinable package mutating func finish() -> Disc? {
    defer { (kept, newest, error) = (nil, nil, 0) }
    return newest == kept ? nil : newest
  }
}
