import POSIXKit

/// What `AFNumber_Format` or `AFPercent_Format` declares.
struct NumberFormat: Equatable, Sendable {
  /// By Acrobat's `sepStyle`.
  private static let marks: [(group: String, decimal: String)] = [
    (",", "."), ("", "."), (".", ","), ("", ","), ("'", "."),
  ]
  private static let mostPlaces: Int = 20

  private let places: Int
  private let groupMark: String
  private let decimalMark: String
  /// Acrobat's `negStyle`: bit 0 asks for red, and bit 1 for brackets.
  private let negativeStyle: Int
  private let unit: String
  private let isUnitFirst: Bool
  private let isPercentage: Bool

  init?(arguments: [String], isPercentage: Bool) {
    func argument(_ index: Int) -> String { arguments.dropFirst(index).first ?? "" }
    guard let places = Int(argument(0)), (0...Self.mostPlaces).contains(places) else { return nil }
    self.places = places
    self.isPercentage = isPercentage
    (groupMark, decimalMark) = Self.marks[min(max(Int(argument(1)) ?? 0, 0), Self.marks.count - 1)]
    negativeStyle = isPercentage ? 0 : Int(argument(2)) ?? 0
    unit = isPercentage ? "%" : argument(4)
    isUnitFirst = ["true", "1"].contains(argument(isPercentage ? 2 : 5))
  }

  /// Acrobat drops the minus of a red number. It stays here, for readers and printers with no red.
  func text(of number: DecimalNumber) -> String {
    let shown = number.shifted(by: isPercentage ? 2 : 0).rounded(places: places)
    let digits = shown.digits(groupMark: groupMark, decimalMark: decimalMark)
    let amount = isUnitFirst ? unit + digits : digits + unit
    guard shown.isNegative else { return amount }
    return negativeStyle & 2 != 0 ? "(\(amount))" : "-" + amount
  }

  func isRed(_ number: DecimalNumber) -> Bool { negativeStyle & 1 != 0 && number.value < 0 }

  /// From what people write: with either decimal mark, groups of thousands, and the field's unit.
  func number(from text: String) throws(FieldValueError) -> DecimalNumber {
    let sign = unit.filter { !$0.isWhitespace }
    var bare = text.filter { !$0.isWhitespace }.replacing("−", with: "-")
    let hasUnit = !sign.isEmpty && bare.contains(sign)
    if hasUnit { bare.replace(sign, with: "", maxReplacements: 1) }
    if bare.first == "(", bare.last == ")" { bare = "-" + bare.dropFirst().dropLast() }

    let runs = bare.split(omittingEmptySubsequences: false) { ".,'’".contains($0) }
    let marks = bare.filter { ".,'’".contains($0) }.map(String.init)
    let lead = runs[0].drop { $0 == "-" || $0 == "+" }
    func isGrouped(_ count: Int) -> Bool {
      (1...3).contains(lead.count) && lead.first != "0" && Set(marks.prefix(count)).count == 1
        && runs.dropFirst().prefix(count).allSatisfy { $0.count == 3 }
    }
    var groups = max(marks.count - 1, 0)
    if isGrouped(marks.count), marks != [decimalMark] {
      // To a spreadsheet or in JSON, a lone point is a decimal one, whatever the form's language.
      guard marks.count > 1 || marks[0] != "." && (marks[0] != "," || groupMark == ",") else {
        let large = runs.joined()
        let small = runs.joined(separator: decimalMark)
        throw FieldValueError(
          localized("\(text.inQuotes) could be \(large) or \(small); write one of those"))
      }
      groups = marks.count
    }
    let plain =
      runs.prefix(groups + 1).joined()
      + (groups < marks.count ? marks[groups] + runs[groups + 1] : "")
    guard groups == 0 || isGrouped(groups) && (groups == marks.count || marks[groups] != marks[0]),
      let number = DecimalNumber(plain)
    else { throw FieldValueError(localized("\(text.inQuotes) is not a number")) }
    return isPercentage && hasUnit ? number.shifted(by: -2) : number
  }
}
