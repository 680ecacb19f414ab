extension Double {
  /// The number with a decimal point in every locale, at most `places` decimals and no exponent.
  package func decimal(places: Int) -> String {
    var bytes: [UInt8] = []
    bytes.appendDecimal(self, places: places)
    return String(decoding: bytes, as: UTF8.self)
  }
}

extension [UInt8] {
  /// Appends what `Double.decimal(places:)` gives, without making a string.
  package mutating func appendDecimal(_ value: Double, places: Int) {
    var places = places
    var scaled = value
    for _ in 0..<places { scaled *= 10 }
    while abs(scaled) >= 0x1p62, places > 0 {
      scaled /= 10
      places -= 1
    }
    var digits = Int(saturating: scaled.rounded())
    while places > 0, digits % 10 == 0 {
      digits /= 10
      places -= 1
    }
    if digits < 0 { append(UInt8(ascii: "-")) }
    digits = abs(digits)
    let start = count
    repeat {
      append(UInt8(ascii: "0") + UInt8(digits % 10))
      digits /= 10
      places -= 1
      if places == 0 { append(UInt8(ascii: ".")) }
    } while digits > 0 || places >= 0
    for offset in 0..<(count - start) / 2 { swapAt(start + offset, count - 1 - offset) }
  }
}
