extension String {
  private static let dateParts: [String: String] = [
    "dd": "%d", "tt": "%d", "mm": "%m", "yy": "%y", "aa": "%y", "yyyy": "%Y", "jjjj": "%Y",
    "aaaa": "%Y",
  ]

  /// The `strftime` format that a label spells out, as "Date (MM-DD-YYYY)" does.
  var spelledDateFormat: String? {
    for word in lowercased().split(whereSeparator: { " ()[]:,".contains($0) }) {
      guard let separator = word.first(where: { "/.-".contains($0) }) else { continue }
      let parts = word.split(separator: separator).map(String.init)
      // JJ is the year in German and the day in French.
      let codes = parts.compactMap {
        $0 == "jj" ? (parts.contains("tt") ? "%y" : "%d") : Self.dateParts[$0]
      }
      if parts.count == 3, codes.count == 3 { return codes.joined(separator: String(separator)) }
    }
    return nil
  }
}
