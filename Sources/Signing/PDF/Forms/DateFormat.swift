/// The forms of date in Acrobat's scripts, which are read but never run.
enum DateFormat {
  /// Longest first, since each starts with the next.
  private static let codes: [(acrobat: String, strftime: String)] = [
    ("yyyy", "%Y"), ("yy", "%y"), ("mmmm", "%B"), ("mmm", "%b"), ("mm", "%m"), ("m", "%-m"),
    ("dddd", "%A"), ("ddd", "%a"), ("dd", "%d"), ("d", "%-d"), ("HH", "%H"), ("H", "%-H"),
    ("hh", "%I"), ("h", "%-I"), ("MM", "%M"), ("ss", "%S"), ("tt", "%p"), ("%", "%%"),
  ]

  /// The `strftime` pattern for a call such as `AFDate_FormatEx("mm/dd/yyyy")`.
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
