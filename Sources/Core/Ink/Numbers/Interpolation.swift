extension Double {
  @inlinable package func interpolated(to other: Double, by fraction: Double) -> Double {
    self + (other - self) * fraction
  }
}

extension [Double] {
  /// The value at a fractional index, of an array that is not empty.
  package func interpolated(at position: Double) -> Double {
    let lower = Int(saturating: position).clamped(to: 0...count - 1)
    let upper = Swift.min(lower + 1, count - 1)
    return self[lower].interpolated(to: self[upper], by: position - Double(lower))
  }
}
