import Document
import Ink

/// Which smoother a pen uses.
package enum PenSmoother: Equatable, Sendable, CustomStringConvertible {
  /// `natural` for a stylus, which shows where the hand was, and `fair` for a mouse, a touchpad or
  /// a finger, which show only roughly where it meant to be.
  case automatic(steadiness: Double)
  case chosen(Smoothing)

  private static let automaticName: String = "automatic"

  /// Reads what `description` writes, such as `automatic:steadiness=0.5` or `hermite`.
  package init?(parsing text: String) {
    let isAutomatic = text.prefix { $0 != ":" } == Self.automaticName
    let named =
      isAutomatic ? Smoothing.natural.name + text.dropFirst(Self.automaticName.count) : text
    guard let smoothing = try? Smoothing(parsing: named) else { return nil }
    self =
      isAutomatic ? .automatic(steadiness: smoothing[Smoothing.steadiness]) : .chosen(smoothing)
  }

  package var description: String {
    let stylus = smoothing(isStylus: true)
    guard case .automatic = self else { return stylus.description }
    return Self.automaticName + stylus.description.dropFirst(stylus.name.count)
  }

  package func smoothing(isStylus: Bool) -> Smoothing {
    switch self {
    case .chosen(let smoothing): return smoothing
    case .automatic(let steadiness):
      var smoothing: Smoothing = isStylus ? .natural : .fair
      smoothing[Smoothing.steadiness] = steadiness
      return smoothing
    }
  }

  /// The same kind of choice, with the settings of `smoothing`.
  package func adjusted(to smoothing: Smoothing) -> PenSmoother {
    guard case .automatic = self else { return .chosen(smoothing) }
    return .automatic(steadiness: smoothing[Smoothing.steadiness])
  }
}

extension Stroke {
  /// A stroke does not keep its device, but only a stylus gives pressure.
  package var isFromStylus: Bool { samples[0].pressure != nil }
}
