// A run of numbers, stored without loss. Most came from a device as whole steps of some size, so
// they are stored as differences in steps. The rest are stored bit for bit.

/// Decimal text, binary fractions such as XInput2's 16.16, and the pressure ranges of tablets.
private let divisors: [Double] = [
  1, 10, 100, 256, 1000, 1023, 2047, 4095, 8191, 10_000, 16_383, 32_767, 65_535, 65_536, 1e6,
]

extension [UInt8] {
  /// The reader must know the count.
  mutating func appendColumn(_ values: some Collection<Double>) {
    let divisor = divisors.first { divisor in
      values.allSatisfy { abs($0 * divisor) < 0x1p53 && ($0 * divisor).rounded() / divisor == $0 }
    }
    appendCount(Int(divisor ?? 0))
    guard let divisor else {
      for value in values { appendFixed(value.bitPattern) }
      return
    }
    var previous = 0
    for value in values {
      let steps = Int((value * divisor).rounded())
      appendSigned(steps - previous)
      previous = steps
    }
  }
}

extension ByteReader {
  mutating func column(of count: Int, each take: (_ index: Int, _ value: Double) -> Void)
    throws(FormatError)
  {
    let divisor = Double(try unsigned())
    var steps = 0
    for index in 0..<count {
      if divisor == 0 {
        take(index, Double(bitPattern: try fixed(UInt64.self)))
      } else {
        steps &+= try signed()
        take(index, Double(steps) / divisor)
      }
    }
  }

  /// A column whose numbers are all finite.
  mutating func column(of count: Int) throws(FormatError) -> [Double] {
    var values: [Double] = []
    try column(of: count) { values.append($1) }
    guard values.allSatisfy(\.isFinite) else { throw Self.damaged }
    return values
  }
}
