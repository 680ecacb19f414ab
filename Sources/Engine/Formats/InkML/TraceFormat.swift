import Ink

/// One of the values that make up a point of a trace.
struct Channel {
  /// The pixels in each unit of length, at 96 to the inch.
  static let lengths: [String: Double] = [
    "m": 96 / 0.0254, "cm": 96 / 2.54, "mm": 96 / 25.4, "himetric": 96 / 2540, "in": 96,
    "pt": 96 / 72, "pc": 16,
  ]

  let name: String
  let units: String
  let range: (least: Double, most: Double?)
  let defaultValue: Double
  let isInteger: Bool
  let isReversed: Bool
  /// Whether times count from a timestamp, and not from the start of their trace.
  let hasEpoch: Bool
  /// The values in one unit, and that unit.
  var resolution: (steps: Double, units: String)?

  init(_ attributes: [String: String]) {
    func number(_ key: String) -> Double? { attributes[key].flatMap(Double.init(decimal:)) }
    name = attributes["name"]?.folded ?? ""
    units = attributes["units"]?.folded ?? ""
    range = (number("min") ?? 0, number("max"))
    defaultValue = number("default") ?? 0
    isInteger = attributes["type"]?.folded == "integer"
    isReversed = attributes["orientation"]?.folded == "-ve"
    hasEpoch = attributes["respectto"] != nil
  }

  var hasLengthUnit: Bool { (Self.lengths[units] ?? Self.lengths[resolution?.units ?? ""]) != nil }

  /// The pixels in one step of a coordinate. Without a unit of length, a step is a pixel.
  var pixelsPerStep: Double {
    let measured = resolution.flatMap { resolution in
      (Self.lengths[resolution.units] ?? Self.lengths[units]).map { $0 / resolution.steps }
    }
    return (measured ?? Self.lengths[units] ?? 1) * (isReversed ? -1 : 1)
  }

  var millisecondsPerStep: Double {
    let units = resolution.flatMap { ["s", "ms"].contains($0.units) ? $0.units : nil } ?? units
    return (units == "s" ? 1000 : 1) / (resolution?.steps ?? 1)
  }
}

/// The channels of a trace. It is a class because contexts share it, and properties come later.
final class TraceFormat {
  var channels: [Channel]

  init(channelNames: [String] = []) {
    channels = channelNames.map { Channel(["name": $0]) }
  }

  func index(of name: String) -> Int? { channels.firstIndex { $0.name == name } }
  subscript(name: String) -> Channel? { index(of: name).map { channels[$0] } }
}
