/// A number as its digits, so that none is lost or rounded in binary.
struct DecimalNumber: Equatable {
  private(set) var isNegative: Bool
  private(set) var whole: [UInt8]
  private(set) var fraction: [UInt8]

  /// As a field stores it: digits, and perhaps a sign and a decimal point or comma.
  init?(_ text: some StringProtocol) {
    var rest = Array(text.utf8.split(separator: UInt8(ascii: " ")).joined())[...]
    isNegative = rest.first == UInt8(ascii: "-")
    if isNegative || rest.first == UInt8(ascii: "+") { rest.removeFirst() }
    let parts = rest.split(maxSplits: 1, omittingEmptySubsequences: false) {
      ".,".utf8.contains($0)
    }
    .map { $0.map { $0 &- UInt8(ascii: "0") } }
    guard !parts.joined().isEmpty, parts.joined().allSatisfy({ $0 < 10 }) else { return nil }
    whole = parts[0].isEmpty ? [0] : parts[0]
    fraction = parts.count > 1 ? parts[1] : []
  }

  var value: Double { Double(stored) ?? 0 }
  var isZero: Bool { (whole + fraction).allSatisfy { $0 == 0 } }
  var stored: String { (isNegative ? "-" : "") + digits(groupMark: "", decimalMark: ".") }

  /// Without its sign.
  func digits(groupMark: String, decimalMark: String) -> String {
    let groups = whole.enumerated().map { index, digit in
      (index > 0 && (whole.count - index).isMultiple(of: 3) ? groupMark : "") + String(digit)
    }
    return groups.joined()
      + (fraction.isEmpty ? "" : decimalMark + fraction.map(String.init).joined())
  }

  /// Times ten to the power of `places`.
  func shifted(by places: Int) -> DecimalNumber {
    let padding = [UInt8](repeating: 0, count: abs(places))
    let all =
      (places < 0 ? padding : []) + whole + fraction
      + padding.dropFirst(places < 0 ? .max : fraction.count)
    return with(digits: all, wholeCount: whole.count + max(places, 0))
  }

  /// With just that many decimals. A half goes away from zero.
  func rounded(places: Int) -> DecimalNumber {
    let padded = fraction + repeatElement(0, count: places + 1)
    var all = [0] + whole + padded.prefix(places)
    if padded[places] >= 5, let last = all.lastIndex(where: { $0 != 9 }) {
      all[last] += 1
      for index in all.indices.dropFirst(last + 1) { all[index] = 0 }
    }
    return with(digits: all, wholeCount: whole.count + 1)
  }

  private func with(digits: [UInt8], wholeCount: Int) -> DecimalNumber {
    var result = self
    let significant = digits.prefix(wholeCount).drop { $0 == 0 }
    result.whole = significant.isEmpty ? [0] : Array(significant)
    result.fraction = Array(digits.dropFirst(wholeCount))
    result.isNegative = isNegative && !result.isZero
    return result
  }
}
