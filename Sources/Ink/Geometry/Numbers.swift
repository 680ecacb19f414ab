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

  /// The unsigned number that up to seven bytes spell.
  package init(bytes: ArraySlice<UInt8>, isBigEndian: Bool = true) {
    self = (isBigEndian ? Array(bytes) : bytes.reversed()).reduce(0) { $0 << 8 | Int($1) }
  }
}

extension Double {
  @inlinable package func interpolated(to other: Double, by fraction: Double) -> Double {
    self + (other - self) * fraction
  }

  /// The number with a decimal point in every locale, at most `places` decimals and no exponent.
  package func decimal(places: Int) -> String {
    var bytes: [UInt8] = []
    bytes.appendDecimal(self, places: places)
    return String(decoding: bytes, as: UTF8.self)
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

extension [UInt8] {
  /// Appends what `Double.decimal(places:)` gives, without making a string.
  package mutating func appendDecimal(_ value: Double, places: Int) {
    var places = places
    var scaled = value
    for _ in 0..<places { scaled *= 10 }
    while abs(scaled) >= 0x1p62, places > 0 { (scaled, places) = (scaled / 10, places - 1) }
    var digits = Int(saturating: scaled.rounded())
    while places > 0, digits % 10 == 0 { (digits, places) = (digits / 10, places - 1) }
    if digits < 0 { append(UInt8(ascii: "-")) }
    digits = abs(digits)
    let start = count
    repeat {
      append(UInt8(ascii: "0") + UInt8(digits % 10))
      (digits, places) = (digits / 10, places - 1)
      if places == 0 { append(UInt8(ascii: ".")) }
    } while digits > 0 || places >= 0
    for offset in 0..<(count - start) / 2 { swapAt(start + offset, count - 1 - offset) }
  }
}
