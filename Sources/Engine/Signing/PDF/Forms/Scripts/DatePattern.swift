import POSIXKit

/// A form of date or time in Acrobat's notation, such as `dd/mm/yyyy` or `h:MM tt`.
struct DatePattern: Equatable, Sendable {
  private enum Unit { case year, month, day, hour, minute, second }

  private struct Part: Equatable {
    /// A code, or else characters that stand for themselves.
    let text: String
    let strftime: String
    var unit: Unit?
  }

  // Untranslated: what `AFDate_Format` and `AFTime_Format` number.
  static let numberedDates: [String] = [
    "m/d", "m/d/yy", "mm/dd/yy", "mm/yy", "d-mmm", "d-mmm-yy", "dd-mmm-yy", "yy-mm-dd", "mmm-yy",
    "mmmm-yy", "mmm d, yyyy", "mmmm d, yyyy", "m/d/yy h:MM tt", "m/d/yy HH:MM",
  ]
  static let numberedTimes: [String] = ["HH:MM", "h:MM tt", "HH:MM:ss", "h:MM:ss tt"]
  /// Longest first, since each starts with the next.
  private static let codes: [(String, String, Unit?)] = [
    ("yyyy", "%Y", .year), ("yy", "%y", .year), ("mmmm", "%B", .month), ("mmm", "%b", .month),
    ("mm", "%m", .month), ("m", "%-m", .month), ("dddd", "%A", nil), ("ddd", "%a", nil),
    ("dd", "%d", .day), ("d", "%-d", .day), ("HH", "%H", .hour), ("H", "%-H", .hour),
    ("hh", "%I", .hour), ("h", "%-I", .hour), ("MM", "%M", .minute), ("M", "%-M", .minute),
    ("ss", "%S", .second), ("s", "%-S", .second), ("tt", "%P", nil), ("%", "%%", nil),
  ]
  // Untranslated: Acrobat reads and writes these in English.
  private static let months: [Substring] =
    "january february march april may june july august september october november december"
    .split(separator: " ")

  private let notation: String
  private var parts: [Part] = []

  /// Nil if it holds no part of a date or a time.
  init?(_ notation: String) {
    self.notation = notation
    var rest = notation.prefix(64)
    while let next = rest.first {
      let code = Self.codes.first { rest.hasPrefix($0.0) } ?? (String(next), String(next), nil)
      parts.append(Part(text: code.0, strftime: code.1, unit: code.2))
      rest = rest.dropFirst(code.0.count)
    }
    if parts.allSatisfy({ $0.unit == nil }) { return nil }
  }

  var strftime: String { parts.map(\.strftime).joined() }

  /// `text` in this form. It may be in that of ISO 8601, or else has its parts in this one's order.
  func rewriting(_ text: String) throws(FieldValueError) -> String {
    let words = text.lowercased().split { !$0.isLetter }
    let month = Self.months.firstIndex { name in
      words.contains { $0.count > 2 && name.hasPrefix($0) }
    }
    let namesMonth = parts.contains { $0.text.hasPrefix("mmm") }
    // The name of a month in another language cannot be checked.
    if namesMonth, month == nil, !words.isEmpty, text.contains(where: \.isNumber) { return text }
    guard var found = numbers(in: text, month: month.map { $0 + 1 }) else { throw mismatch(text) }
    if let hour = found[.hour], (1...12).contains(hour),
      words.contains("am") || words.contains("pm")
    {
      found[.hour] = hour % 12 + (words.contains("pm") ? 12 : 0)
    }
    // A leap year, where none is given.
    let written = formatCalendarTime(
      date: (found[.year] ?? 2000, found[.month] ?? 1, found[.day] ?? 1),
      time: (found[.hour] ?? 0, found[.minute] ?? 0, found[.second] ?? 0), as: strftime)
    guard let written else { throw mismatch(text) }
    return written
  }

  private func numbers(in text: String, month: Int?) -> [Unit: Int]? {
    var runs = text.split { !("0"..."9").contains($0) }
    var wanted = parts.filter { $0.unit != nil && ($0.unit != .month || month == nil) }
    var found: [Unit: Int] = month.map { [.month: $0] } ?? [:]
    let hasDate = wanted.contains { [.year, .month, .day].contains($0.unit) }
    let differsFromISO = wanted.map(\.unit).starts(with: [.year, .day])
    if hasDate, month == nil, runs.count >= 3, runs[0].count == 4, !differsFromISO {
      let order: [Unit] = [.year, .month, .day, .hour, .minute, .second]
      found = Dictionary(uniqueKeysWithValues: zip(order, runs.map { Int($0) ?? -1 }))
      return wanted.allSatisfy { $0.unit == .second || $0.unit.flatMap { found[$0] } != nil }
        ? found : nil
    }
    while !wanted.isEmpty, !runs.isEmpty {
      let part = wanted.removeFirst()
      var digits = runs.removeFirst()
      // Parts may have nothing between them.
      let width = part.text == "yyyy" ? 4 : 2
      if digits.count > width, runs.count < wanted.count {
        runs.insert(digits.dropFirst(width), at: 0)
        digits = digits.prefix(width)
      }
      guard let unit = part.unit, let number = Int(digits) else { return nil }
      // A century is not guessed, where it would show.
      let isShortYear = unit == .year && digits.count != 4
      if isShortYear, part.text == "yyyy" || digits.count != 2 { return nil }
      found[unit] = number + (isShortYear ? 2000 : 0)
    }
    return runs.isEmpty && wanted.allSatisfy { $0.unit == .second } ? found : nil
  }

  private func mismatch(_ text: String) -> FieldValueError {
    FieldValueError(localized("\(text.inQuotes) is not a date or time of the form \(notation)"))
  }
}
