extension Nib: Codable {
  private enum CodingKeys: String, CodingKey {
    case width, isConstant, pressureCurve, isFountain
  }

  /// Reads a nib. What is left out has its default, so stored nibs outlive new properties.
  public init(from decoder: any Decoder) throws {
    let container = try decoder.container(keyedBy: CodingKeys.self)
    self.init()
    width = try container.decodeIfPresent(Double.self, forKey: .width) ?? width
    isConstant = try container.decodeIfPresent(Bool.self, forKey: .isConstant) ?? isConstant
    pressureCurve =
      try container.decodeIfPresent(Double.self, forKey: .pressureCurve) ?? pressureCurve
    isFountain = try container.decodeIfPresent(Bool.self, forKey: .isFountain) ?? isFountain
  }

  /// Writes every property.
  public func encode(to encoder: any Encoder) throws {
    var container = encoder.container(keyedBy: CodingKeys.self)
    try container.encode(width, forKey: .width)
    try container.encode(isConstant, forKey: .isConstant)
    try container.encode(pressureCurve, forKey: .pressureCurve)
    try container.encode(isFountain, forKey: .isFountain)
  }
}
