extension Comparable {
  @inlinable package func clamped(to range: ClosedRange<Self>) -> Self {
    min(max(self, range.lowerBound), range.upperBound)
  }
}

extension Int {
  /// Truncates like `Int(_:)`, but saturates at 2^62 and takes NaN as zero instead of trapping.
  @inlinable package init(saturating value: Double) {
    self = value.isNaN ? 0 : Int(value.clamped(to: -0x1p62...0x1p62))
  }
}
