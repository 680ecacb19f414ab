/// A smoother, chosen by name, with values for its parameters.
///
///     let steady = try Smoothing("natural", settings: ["steadiness": "0.5"])
public struct Smoothing: Hashable, Sendable, CustomStringConvertible {
  /// Every smoother. A new one needs its file and a line here.
  private static let smoothers: [any Smoother.Type] = [
    SimpleSmoother.self,
    HermiteSmoother.self,
    BezierSmoother.self,
    MidpointSmoother.self,
    CatmullRomSmoother.self,
    CentripetalSmoother.self,
    OneEuroSmoother.self,
    SpringSmoother.self,
    NaturalSmoother.self,
  ]

  /// Every smoother, with its default settings.
  public static let all: [Smoothing] = smoothers.indices.map(Smoothing.init(index:))
  /// The most faithful smoother.
  public static let standard: Smoothing = .natural

  package static let simple: Smoothing = Smoothing(SimpleSmoother.self)
  package static let hermite: Smoothing = Smoothing(HermiteSmoother.self)
  package static let natural: Smoothing = Smoothing(NaturalSmoother.self)
  /// The one parameter of ``natural``.
  package static let steadiness: Parameter = NaturalSmoother.steadiness

  private let index: Int
  /// Only the values that differ from their defaults.
  private var values: [String: Double] = [:]

  private init(index: Int) {
    self.index = index
  }

  private init(_ type: any Smoother.Type) {
    self.init(index: Self.smoothers.prefix { $0 != type }.count)
  }

  /// Chooses a smoother and sets its parameters.
  ///
  /// - Throws: ``SmoothingError`` for an unknown name or a value out of range.
  public init(_ name: String, settings: [String: String] = [:]) throws(SmoothingError) {
    guard let known = Self.all.first(where: { $0.name == name }) else {
      let names = Self.all.map(\.name).joined(separator: ", ")
      throw SmoothingError(description: "unknown algorithm '\(name)'; choose from \(names)")
    }
    self = known
    for (key, text) in settings.sorted(by: <) { try set(key, to: text) }
  }

  /// Reads what ``description`` writes.
  package init(parsing text: String) throws(SmoothingError) {
    let parts = text.split(separator: ":", omittingEmptySubsequences: false).map(String.init)
    try self.init(parts[0])
    for assignment in parts.dropFirst() { try set(assignment: assignment) }
  }

  /// The smoother's name, such as `hermite`.
  public var name: String { Self.smoothers[index].name }

  /// The name and any changed settings, such as `one-euro:beta=0.1`.
  public var description: String {
    let changed = parameters.filter { values[$0.name] != nil }
    return ([name] + changed.map { "\($0.name)=\($0.text(for: self[$0]))" }).joined(separator: ":")
  }

  package var title: String { Self.smoothers[index].title }
  package var summary: String { Self.smoothers[index].summary }
  package var parameters: [Parameter] { Self.smoothers[index].parameters }

  package subscript(parameter: Parameter) -> Double {
    get { values[parameter.name] ?? parameter.defaultValue }
    set {
      let value = newValue.clamped(to: parameter.range)
      values[parameter.name] = value == parameter.defaultValue ? nil : value
    }
  }

  /// Applies `KEY=VALUE`.
  package mutating func set(assignment: String) throws(SmoothingError) {
    let key = assignment.prefix { $0 != "=" }
    try set(String(key), to: String(assignment.dropFirst(key.count + 1)))
  }

  package func makeSmoother() -> any Smoother { Self.smoothers[index].init(self) }

  private mutating func set(_ key: String, to text: String) throws(SmoothingError) {
    guard let parameter = parameters.first(where: { $0.name == key }) else {
      let known = parameters.map { "\($0.name) (\($0.allowed))" }.joined(separator: ", ")
      throw SmoothingError(
        description: "\(name) has no parameter '\(key)'; it has \(known.isEmpty ? "none" : known)")
    }
    guard let value = parameter.value(from: text) else {
      throw SmoothingError(
        description: "\(name): \(key) must be \(parameter.allowed), not '\(text)'")
    }
    self[parameter] = value
  }
}

/// An unknown smoother or parameter, or a value out of range.
public struct SmoothingError: Error, CustomStringConvertible {
  /// What was wrong and what is allowed, in one line.
  public let description: String

  package init(description: String) {
    self.description = description
  }
}
