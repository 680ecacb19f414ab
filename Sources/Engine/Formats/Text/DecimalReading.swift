/// The powers of ten that a `Double` holds exactly.
private let powersOfTen: [Double] = [
  1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17,
  1e18, 1e19, 1e20, 1e21, 1e22,
]

extension Double {
  /// The correctly rounded product, where a few operations are sure of it (after Clinger, 1990).
  init?(_ mantissa: Int, timesTenTo power: Int) {
    guard abs(power) < powersOfTen.count else { return nil }
    let rounded = Double(mantissa)
    let scale = powersOfTen[abs(power)]
    if mantissa <= 1 << 53 {
      self = power < 0 ? rounded / scale : rounded * scale
      return
    }
    // Scripts print 17 digits. Correct the quotient by its exact remainder, unless it nearly ties.
    guard power < 0 else { return nil }
    let quotient = rounded / scale
    let remainder = rounded.addingProduct(-quotient, scale) + Double(mantissa - Int(rounded))
    let correction = remainder / scale
    self = quotient + correction * (1 - 1e-9)
    guard self == quotient + correction * (1 + 1e-9) else { return nil }
  }

  /// The finite number that is all of `text`, but for white space.
  init?(decimal text: some StringProtocol) {
    var scanner = TextScanner(Array(text.utf8))
    scanner.skipSpace()
    let value = scanner.number()
    scanner.skipSpace()
    guard let value, value.isFinite, scanner.isAtEnd else { return nil }
    self = value
  }
}
