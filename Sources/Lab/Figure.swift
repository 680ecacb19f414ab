import Glibc
import Ink

/// One way to judge a smoother. Lower is better in each, and none is enough alone.
package enum Figure: String, CaseIterable, Sendable {
  case distance, roughness, kink, tail, segments, time, trueError

  package var title: String {
    switch self {
    case .distance: "Distance"
    case .roughness: "Roughness"
    case .kink: "Kink"
    case .tail: "Tail"
    case .segments: "Segments"
    case .time: "Time"
    case .trueError: "True error"
    }
  }

  package var unit: String {
    switch self {
    case .distance, .trueError: "px"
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
    case .kink: "The sharpest angle at which two segments meet."
    case .tail: "How many samples behind the pen the ink may still change, at most."
    case .segments: "How many curve segments are stored for each sample."
    case .time: "How long one sample takes to smooth, with the tail redone as in live drawing."
    case .trueError: "How far the ink is from the path really drawn (RMS), known for test shapes."
    }
  }

  /// The value with its unit, such as "0.25 px".
  package func text(for value: Double) -> String {
    switch self {
    case .distance, .trueError, .segments: "\(value.decimal(places: 2)) \(unit)"
    case .roughness: value.decimal(places: 1) + unit
    case .kink: value.decimal(places: 0) + unit
    case .tail: "\(value.decimal(places: 0)) \(value.rounded() == 1 ? "sample" : unit)"
    case .time: "\(value.decimal(places: 1)) \(unit)"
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
    case .kink: (3, 60)
    case .tail: (8, 64)
    case .segments: (1, 8)
    case .time: (20, 500)
    case .trueError: (0.12, 1.2)
    }
  }
}
