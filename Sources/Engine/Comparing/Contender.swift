import Ink

/// A smoother in a comparison.
package enum Contender: Hashable, Sendable, CustomStringConvertible {
  case builtIn(Smoothing)
  case external(ExternalSmoother)

  /// Reads the name of one of `externals`, or else `NAME` or `NAME:KEY=VALUE...`.
  package init(parsing text: String, externals: [ExternalSmoother]) throws(SmoothingError) {
    let name = text.prefix { $0 != ":" }
    if let external = externals.first(where: { $0.name == name }) {
      guard text == name else {
        throw SmoothingError(description: "\(name) has no parameters; put them in its command")
      }
      self = .external(external)
      return
    }
    do {
      self = .builtIn(try Smoothing(parsing: text))
    } catch {
      let isUnknown = !Smoothing.all.contains { $0.name == name }
      let others = isUnknown ? externals.map { ", \($0.name)" }.joined() : ""
      throw SmoothingError(description: error.description + others)
    }
  }

  /// Reads `A,B,...`.
  package static func list(parsing text: String, externals: [ExternalSmoother])
    throws(SmoothingError) -> [Contender]
  {
    try text.split(separator: ",", omittingEmptySubsequences: false).map {
      name throws(SmoothingError) in try Contender(parsing: String(name), externals: externals)
    }
  }

  package var smoothing: Smoothing? {
    if case .builtIn(let smoothing) = self { smoothing } else { nil }
  }

  /// What to type for it.
  package var description: String {
    switch self {
    case .builtIn(let smoothing): smoothing.description
    case .external(let external): external.name
    }
  }

  /// Without its settings.
  package var name: String { smoothing?.name ?? description }
  package var title: String { smoothing?.title ?? description }

  /// The settings that differ from their defaults, such as "beta=0.1 cutoff=9".
  package var settings: String {
    description.split(separator: ":").dropFirst().joined(separator: " ")
  }

  /// The title, and what tells it from the same smoother set otherwise.
  package var label: String { settings.isEmpty ? title : "\(title) (\(settings))" }

  package var summary: String {
    switch self {
    case .builtIn(let smoothing): smoothing.summary
    case .external(let external): "Runs \(external.command)"
    }
  }
}
