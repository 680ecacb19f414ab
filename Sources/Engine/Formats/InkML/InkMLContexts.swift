import Document
import POSIXKit

/// The pen of a trace. A property that it does not state is the importer's.
final class InkMLBrush {
  var color: Color?
  var opacity: Double?
  var width: Double?
  var ignoresPressure: Bool?

  init(inheriting parent: InkMLBrush? = nil) {
    color = parent?.color
    opacity = parent?.opacity
    width = parent?.width
    ignoresPressure = parent?.ignoresPressure
  }
}

/// The format and brush that apply to a trace, as far as they are stated.
struct InkMLContext {
  var format: TraceFormat?
  var brush: InkMLBrush?

  func overridden(by other: InkMLContext) -> InkMLContext {
    InkMLContext(format: other.format ?? format, brush: other.brush ?? brush)
  }
}

/// The contexts, sources, formats and brushes that have ids, each as the part of a context it is.
struct InkMLDefinitions {
  private static let referenceKeys: [String] = [
    "contextref", "inksourceref", "traceformatref", "brushref",
  ]

  private var parts: [String: InkMLContext] = [:]

  mutating func define(_ part: InkMLContext, as id: String?) {
    if let id { parts[id] = part }
  }

  /// What the references among an element's attributes add up to.
  func resolve(_ attributes: [String: String], importer: inout Importer) -> InkMLContext {
    Self.referenceKeys.reduce(InkMLContext()) { context, key in
      guard let reference = attributes[key], !reference.isEmpty else { return context }
      let id = String(reference.drop { $0 == "#" })
      if let part = parts[id] { return context.overridden(by: part) }
      // The standard's own definitions, such as DefaultBrush, are what applies anyway.
      if !id.hasPrefix("Default") {
        importer.warn(localized("\(reference.quoted) is used but not defined"))
      }
      return context
    }
  }
}
