import POSIXKit

/// How a field shows its value, as one of Acrobat's standard calls declares it.
enum FieldFormat: Equatable, Sendable {
  case number(NumberFormat)
  case date(DatePattern)
  /// Forms with a 9 for each digit.
  case masks([String])

  /// What `AFSpecial_Format` numbers: two ZIP codes, a phone number, a social security number.
  private static let specials: [[String]] = [
    ["99999"], ["99999-9999"], ["(999) 999-9999", "999-9999"], ["999-99-9999"],
  ]

  /// From the call that formats the field, or the one that checks its keystrokes.
  init?(_ script: Script) {
    guard let (name, arguments) = script.soleCall, let first = arguments.first else { return nil }
    func numbered<Value>(_ list: [Value]) -> Value? {
      Int(first).flatMap { list.indices.contains($0) ? list[$0] : nil }
    }
    let format: FieldFormat? =
      switch name.replacing("_Keystroke", with: "_Format") {
      case "AFNumber_Format":
        NumberFormat(arguments: arguments, isPercentage: false).map(Self.number)
      case "AFPercent_Format":
        NumberFormat(arguments: arguments, isPercentage: true).map(Self.number)
      case "AFDate_FormatEx", "AFTime_FormatEx": DatePattern(first).map(Self.date)
      case "AFDate_Format": DatePattern(numbered(DatePattern.numberedDates) ?? first).map(Self.date)
      case "AFTime_Format": DatePattern(numbered(DatePattern.numberedTimes) ?? first).map(Self.date)
      case "AFSpecial_Format": numbered(Self.specials).map(Self.masks)
      default: nil
      }
    guard let format else { return nil }
    self = format
  }

  /// What the file is to hold for `text`.
  func stored(_ text: String) throws(FieldValueError) -> String {
    switch self {
    case .number(let format): return try format.number(from: text).stored
    case .date(let pattern): return try pattern.rewriting(text)
    case .masks(let masks):
      guard Self.masked(text, by: masks) != nil else {
        throw FieldValueError(localized("\(text.inQuotes) is not of the form \(masks[0])"))
      }
      return text
    }
  }

  /// What shows for a stored value. Nil if that is not of this kind.
  func shown(_ value: String) -> String? {
    switch self {
    case .number(let format): DecimalNumber(value).map(format.text)
    case .date(let pattern): try? pattern.rewriting(value)
    case .masks(let masks): Self.masked(value, by: masks)
    }
  }

  func isRed(_ value: String) -> Bool {
    guard case .number(let format) = self else { return false }
    return DecimalNumber(value).map(format.isRed) ?? false
  }

  private static func masked(_ text: String, by masks: [String]) -> String? {
    var digits = text.filter { !"()-. ".contains($0) }[...]
    guard digits.allSatisfy({ $0.isASCII && $0.isNumber }),
      let mask = masks.first(where: { $0.count { $0 == "9" } == digits.count })
    else { return nil }
    return String(mask.map { $0 == "9" ? digits.removeFirst() : $0 })
  }
}
