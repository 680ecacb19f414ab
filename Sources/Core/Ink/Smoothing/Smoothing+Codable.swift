extension Smoothing: Codable {
  /// The `userInfo` key under which a decoder holds your own smoothers, as `[any Smoother.Type]`.
  public static let smoothersKey: CodingUserInfoKey = {
    guard let key = CodingUserInfoKey(rawValue: "Ink.smoothers") else { preconditionFailure() }
    return key
  }()

  private enum CodingKeys: String, CodingKey {
    case name, settings
  }

  /// Reads a name and its settings. An unknown name or a value out of range is an error.
  public init(from decoder: any Decoder) throws {
    let container = try decoder.container(keyedBy: CodingKeys.self)
    let name = try container.decode(String.self, forKey: .name)
    let settings = try container.decodeIfPresent([String: Double].self, forKey: .settings) ?? [:]
    let own = decoder.userInfo[Self.smoothersKey] as? [any Smoother.Type] ?? []
    do {
      self = try own.first { $0.name == name }.map { Smoothing($0) } ?? Smoothing(name)
      for (key, value) in settings.sorted(by: <) { try set(key, to: value) }
    } catch {
      throw DecodingError.dataCorrupted(
        DecodingError.Context(codingPath: decoder.codingPath, debugDescription: "\(error)"))
    }
  }

  /// Writes the name, and the settings that differ from their defaults.
  public func encode(to encoder: any Encoder) throws {
    var container = encoder.container(keyedBy: CodingKeys.self)
    try container.encode(name, forKey: .name)
    if !values.isEmpty { try container.encode(values, forKey: .settings) }
  }
}
