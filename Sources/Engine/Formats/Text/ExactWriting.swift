import Ink

extension [UInt8] {
  /// Appends the fewest digits that read back as exactly `value`.
  mutating func appendExact(_ value: Double) {
    if abs(value) < 1e15, value == value.rounded() {
      appendDecimal(value, places: 0)
    } else if abs(value) < 1e8, (value * 1e6).rounded() / 1e6 == value {
      appendDecimal(value, places: 6)
    } else {
      self += value.description.utf8
    }
  }
}
