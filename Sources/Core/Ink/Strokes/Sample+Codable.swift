extension Sample: Codable {
  private enum CodingKeys: String, CodingKey {
    case x, y, time, pressure
  }

  /// Reads `x`, `y`, `time` and, if it is there, `pressure`.
  public init(from decoder: any Decoder) throws {
    let container = try decoder.container(keyedBy: CodingKeys.self)
    self.init(
      x: try container.decode(Double.self, forKey: .x),
      y: try container.decode(Double.self, forKey: .y),
      time: try container.decode(Double.self, forKey: .time),
      pressure: try container.decodeIfPresent(Double.self, forKey: .pressure))
  }

  /// Writes `x`, `y`, `time` and any `pressure`.
  public func encode(to encoder: any Encoder) throws {
    var container = encoder.container(keyedBy: CodingKeys.self)
    try container.encode(position.x, forKey: .x)
    try container.encode(position.y, forKey: .y)
    try container.encode(time, forKey: .time)
    try container.encodeIfPresent(pressure, forKey: .pressure)
  }
}
