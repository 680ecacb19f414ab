/// One adjustable value of a smoother.
package struct Parameter: Hashable, Sendable {
  package let name: String
  package let summary: String
  /// Such as "px" or "Hz"; empty for a plain ratio or a choice.
  package let unit: String
  package let range: ClosedRange<Double>
  package let defaultValue: Double
  /// For a choice, the words whose indices are its values.
  package let choices: [String]

  init(
    _ name: String, _ summary: String, unit: String = "", range: ClosedRange<Double>,
    default value: Double
  ) {
    (self.name, self.summary, self.unit) = (name, summary, unit)
    (self.range, defaultValue, choices) = (range, value, [])
  }

  /// A choice whose default is the first word.
  init(_ name: String, _ summary: String, choices: [String]) {
    (self.name, self.summary, unit) = (name, summary, "")
    (range, defaultValue, self.choices) = (0...Double(choices.count - 1), 0, choices)
  }

  /// What may be given, such as "0 to 10 px" or "rdp or lang".
  package var allowed: String {
    guard choices.isEmpty else { return choices.joined(separator: " or ") }
    let bounds = "\(text(for: range.lowerBound)) to \(text(for: range.upperBound))"
    return unit.isEmpty ? bounds : "\(bounds) \(unit)"
  }

  package func text(for value: Double) -> String {
    choices.isEmpty ? value.decimal(places: 6) : choices[Int(value)]
  }

  func value(from text: String) -> Double? {
    guard choices.isEmpty else { return choices.firstIndex(of: text).map(Double.init) }
    return Double(text).flatMap { range.contains($0) ? $0 : nil }
  }
}
