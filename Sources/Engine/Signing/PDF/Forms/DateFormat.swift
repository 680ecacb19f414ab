import POSIXKit

/// Ways to write a date, as `strftime` patterns.
package enum DateFormat {
  /// That of the user's locale, with the whole year, or else that of ISO 8601.
  package static var local: String {
    LocalTime.localDatePattern?.replacing("%y", with: "%Y") ?? "%Y-%m-%d"
  }

  /// A short list to choose from, `local` first.
  package static var usual: [String] {
    let own = local
    let others = ["%Y-%m-%d", "%d/%m/%Y", "%m/%d/%Y", "%d.%m.%Y", "%-d %B %Y", "%B %-d, %Y"]
    return [own] + others.filter { $0 != own }
  }

  /// Months and days are named in the user's language.
  package static func today(as pattern: String) -> String {
    LocalTime.forDocuments.formatted(pattern, isLocalized: true)
  }

  /// Acrobat's codes, longest first, since each starts with the next.
  private static let codes: [(acrobat: String, strftime: String)] = [
    ("yyyy", "%Y"), ("yy", "%y"), ("mmmm", "%B"), ("mmm", "%b"), ("mm", "%m"), ("m", "%-m"),
    ("dddd", "%A"), ("ddd", "%a"), ("dd", "%d"), ("d", "%-d"), ("HH", "%H"), ("H", "%-H"),
    ("hh", "%I"), ("h", "%-I"), ("MM", "%M"), ("ss", "%S"), ("tt", "%p"), ("%", "%%"),
  ]

  /// The pattern in a script, which is never run, with a call such as `AFDate_FormatEx("mm/dd/yyyy")`.
  static func pattern(inScript script: String) -> String? {
    guard let call = script.firstRange(of: "AFDate_FormatEx(") else { return nil }
    let argument = script[call.upperBound...].drop(while: \.isWhitespace)
    guard let quote = argument.first, "\"'".contains(quote) else { return nil }
    var rest = argument.dropFirst().prefix(64).prefix { $0 != quote }
    var pattern = ""
    while let next = rest.first {
      let code = codes.first { rest.hasPrefix($0.acrobat) }
      pattern += code?.strftime ?? String(next)
      rest = rest.dropFirst(code?.acrobat.count ?? 1)
    }
    return pattern.isEmpty ? nil : pattern
  }
}
