/// One adjustable value of a smoother, with all that a slider or a menu needs to offer it.
///
///     static let pull = Parameter("pull", "The share of the way", range: 0.1...1, default: 0.5)
public struct Parameter: Hashable, Sendable {
  /// The key in `KEY=VALUE`.
  public let name: String
  /// What it does, in a few words.
  public let summary: String
  /// Such as "px" or "Hz"; empty for a plain ratio or a choice.
  public let unit: String
  /// The values that it can have.
  public let range: ClosedRange<Double>
  /// Its value until another is set.
  public let defaultValue: Double
  /// For a choice, the words whose indices are its values. A number has none.
  public let choices: [String]
  /// Whether the smoother rounds it.
  package private(set) var isWhole: Bool = false
  /// If it sets how strongly the smoother calms: some values, from the faintest to the strongest.
  private(set) var strengths: [Double] = []

  /// A number within `range`.
  public init(
    _ name: String, _ summary: String, unit: String = "", range: ClosedRange<Double>,
    default value: Double
  ) {
    self.name = name
    self.summary = summary
    self.unit = unit
    self.range = range
    defaultValue = value.clamped(to: range)
    choices = []
  }

  /// A choice whose default is the first word.
  public init(_ name: String, _ summary: String, choices: [String]) {
    self.name = name
    self.summary = summary
    self.choices = choices
    unit = ""
    range = 0...Double(max(choices.count - 1, 0))
    defaultValue = 0
  }

  var inWholeNumbers: Parameter {
    var whole = self
    whole.isWhole = true
    return whole
  }

  func strengthening(through values: [Double]) -> Parameter {
    var graded = self
    graded.strengths = values
    return graded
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
