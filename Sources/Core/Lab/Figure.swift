import Glibc
import Ink

/// One way to judge a smoother. Lower is better in each, and none is enough alone.
package enum Figure: String, CaseIterable, Sendable {
  // The raw values are the keys of JSON and CSV.
  case distance, roughness, kink, tail, segments, time, lag
  case trueError = "error"

  package var title: String {
    switch self {
    case .distance: "Distance"
    case .roughness: "Roughness"
    case .kink: "Kink"
    case .tail: "Tail"
    case .segments: "Segments"
    case .time: "Time"
    case .lag: "Lag"
    case .trueError: "True error"
    }
  }

  package var unit: String {
    switch self {
    case .distance, .lag, .trueError: "px"
    case .roughness, .kink: "°"
    case .tail: "samples"
    case .segments: "per sample"
    case .time: "µs"
    }
  }

  package var meaning: String {
    switch self {
    case .distance:
      "How far the ink passes from the samples (RMS); a little is no fault, as samples are noisy."
    case .roughness: "How much the ink's rate of turn changes from one 2 px step to the next."
    case .kink: "The mean angle at which segments meet; a sample passed with no join counts as 0."
    case .tail: "How many samples behind the pen the ink may still change, at most."
    case .segments: "How many curve segments are stored for each sample."
    case .time: "Processor time for one sample, with the tail redone as in live drawing."
    case .lag: "How far the smoother's live ink trails the pen, before the tail bridges the gap."
    case .trueError: "How far the ink is from the path really drawn (RMS), where that is known."
    }
  }

  /// The value as it is shown, such as "0.25". Values that are shown alike count as equally good.
  package func number(for value: Double) -> String { value.decimal(places: places(for: value)) }

  /// The value with any closing zeros, such as "0.20", for a column.
  package func paddedNumber(for value: Double) -> String {
    let number = number(for: value)
    let written = number.drop { $0 != "." }.dropFirst().count
    let missing = places(for: value) - written
    return number + (written == 0 && missing > 0 ? "." : "")
      + String(repeating: "0", count: missing)
  }

  private func places(for value: Double) -> Int {
    switch self {
    case .tail: 0
    case .roughness, .kink, .lag: 1
    case .distance, .segments: 2
    case .time: value < 1 ? 2 : 1
    case .trueError: 3
    }
  }

  /// The value with its unit, such as "0.25 px".
  package func text(for value: Double) -> String {
    let number = number(for: value)
    switch self {
    case .roughness, .kink: return number + unit
    case .tail where number == "1": return "1 sample"
    default: return "\(number) \(unit)"
    }
  }

  /// From 0 (poor) to 1 (good), on a logarithmic scale.
  package func score(_ value: Double) -> Double {
    guard value > scale.good else { return value.isNaN ? 0 : 1 }
    return max(1 - log(value / scale.good) / log(scale.poor / scale.good), 0)
  }

  private var scale: (good: Double, poor: Double) {
    switch self {
    // Rounding to whole pixels alone puts samples this far from the hand, so closer earns nothing.
    case .distance: (0.4, 3)
    case .roughness: (2, 20)
    case .kink: (2, 30)
    case .tail: (8, 64)
    case .segments: (1, 8)
    case .time: (20, 500)
    case .lag: (0.5, 8)
    case .trueError: (0.12, 1.2)
    }
  }
}
