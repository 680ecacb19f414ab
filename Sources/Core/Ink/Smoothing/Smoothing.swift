/// A smoother with values for its parameters.
///
///     let calm: Smoothing = .oneEuro(cutoff: 20)
///     let steady = try Smoothing("natural", settings: ["steadiness": "0.5"])
public struct Smoothing: Hashable, Sendable, CustomStringConvertible {
  /// Every smoother. A new one needs its file and a line here.
  private static let smoothers: [(type: any Smoother.Type, family: SmootherFamily)] = [
    (SimpleSmoother.self, .interpolation),
    (HermiteSmoother.self, .interpolation),
    (BezierSmoother.self, .approximation),
    (MidpointSmoother.self, .approximation),
    (CatmullRomSmoother.self, .interpolation),
    (CentripetalSmoother.self, .interpolation),
    (OneEuroSmoother.self, .filter),
    (SpringSmoother.self, .filter),
    (NaturalSmoother.self, .fit),
    (FairSmoother.self, .fit),
    (SignaturePadSmoother.self, .interpolation),
    (StreamlineSmoother.self, .filter),
    (StringSmoother.self, .filter),
    (MovingAverageSmoother.self, .filter),
    (QuadraticSmoother.self, .approximation),
    (SavitzkyGolaySmoother.self, .filter),
    (SchneiderSmoother.self, .fit),
  ]

  /// Every smoother, with its default settings.
  public static let all: [Smoothing] = smoothers.map { Smoothing($0.type) }
  /// The most faithful smoother.
  public static let standard: Smoothing = .natural

  /// Straight lines through the samples.
  public static let simple: Smoothing = Smoothing(SimpleSmoother.self)
  /// A cubic through every sample.
  public static let hermite: Smoothing = Smoothing(HermiteSmoother.self)
  /// An estimate of where the hand really was.
  public static let natural: Smoothing = Smoothing(NaturalSmoother.self)
  /// The calmest curve near the samples, which suits a mouse.
  public static let fair: Smoothing = Smoothing(FairSmoother.self)
  /// The one parameter of ``natural`` and of ``fair``.
  package static let steadiness: Parameter = NaturalSmoother.steadiness

  private let smoother: any Smoother.Type
  /// Only the values that differ from their defaults.
  private(set) var values: [String: Double] = [:]

  /// Chooses a smoother by its type, which may be your own, and sets its parameters.
  ///
  ///     let mine = Smoothing(LagSmoother.self, [LagSmoother.pull: 0.3])
  public init(_ smoother: any Smoother.Type, _ values: [Parameter: Double] = [:]) {
    self.smoother = smoother
    for (parameter, value) in values { self[parameter] = value }
  }

  /// Chooses one of ``all`` by name, and sets its parameters.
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
  public var name: String { smoother.name }

  /// The name and any changed settings, such as `one-euro:beta=0.1`.
  public var description: String {
    let changed = parameters.filter { values[$0.name] != nil }
    return ([name] + changed.map { "\($0.name)=\($0.text(for: self[$0]))" }).joined(separator: ":")
  }

  /// The smoother's name for people, such as "1€ filter".
  public var title: String { smoother.title }
  /// One sentence on how it works.
  public var summary: String { smoother.summary }
  /// What can be adjusted.
  public var parameters: [Parameter] { smoother.parameters }
  /// Nil for a smoother that is not one of ``all``.
  package var family: SmootherFamily? { Self.smoothers.first { $0.type == smoother }?.family }

  /// The value of one of ``parameters``.
  ///
  /// A value out of range becomes the nearest in it, and what is not a number becomes the default.
  /// Setting a parameter that this smoother lacks does nothing.
  public subscript(parameter: Parameter) -> Double {
    get { values[parameter.name] ?? parameter.defaultValue }
    set {
      guard let own = parameters.first(where: { $0.name == parameter.name }) else { return }
      let value = (own.choices.isEmpty ? newValue : newValue.rounded()).clamped(to: own.range)
      values[own.name] = value == own.defaultValue || value.isNaN ? nil : value
    }
  }

  /// Whether both have the same smoother and the same values.
  public static func == (first: Smoothing, second: Smoothing) -> Bool {
    first.smoother == second.smoother && first.values == second.values
  }

  /// Hashes the smoother and its values.
  public func hash(into hasher: inout Hasher) {
    hasher.combine(ObjectIdentifier(smoother))
    hasher.combine(values)
  }

  /// Applies `KEY=VALUE`.
  package mutating func set(assignment: String) throws(SmoothingError) {
    let key = assignment.prefix { $0 != "=" }
    try set(String(key), to: String(assignment.dropFirst(key.count + 1)))
  }

  package func makeSmoother() -> any Smoother { smoother.init(self) }

  /// Refuses a value that the subscript would change.
  mutating func set(_ key: String, to value: Double) throws(SmoothingError) {
    let parameter = try parameter(named: key)
    guard parameter.range.contains(value) else { throw refusal(of: "\(value)", for: parameter) }
    self[parameter] = value
  }

  private mutating func set(_ key: String, to text: String) throws(SmoothingError) {
    let parameter = try parameter(named: key)
    guard let value = parameter.value(from: text) else { throw refusal(of: text, for: parameter) }
    self[parameter] = value
  }

  private func parameter(named key: String) throws(SmoothingError) -> Parameter {
    guard let parameter = parameters.first(where: { $0.name == key }) else {
      let known = parameters.map { "\($0.name) (\($0.allowed))" }.joined(separator: ", ")
      throw SmoothingError(
        description: "\(name) has no parameter '\(key)'; it has \(known.isEmpty ? "none" : known)")
    }
    return parameter
  }

  private func refusal(of text: String, for parameter: Parameter) -> SmoothingError {
    SmoothingError(
      description: "\(name): \(parameter.name) must be \(parameter.allowed), not '\(text)'")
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
