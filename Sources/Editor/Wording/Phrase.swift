/// A string literal, kept as a pattern and its arguments: `"Page \(n)"` is `Page {1}` and `n`.
///
/// Places are numbered, so that a translation can reorder them.
package struct Phrase: ExpressibleByStringInterpolation, StringInterpolationProtocol {
  private(set) var pattern: String = ""
  private(set) var arguments: [String] = []

  package init(stringLiteral text: String) {
    pattern = text
  }

  package init(stringInterpolation built: Phrase) {
    self = built
  }

  package init(literalCapacity: Int, interpolationCount: Int) {}

  package mutating func appendLiteral(_ text: String) { pattern += text }

  package mutating func appendInterpolation(_ value: some CustomStringConvertible) {
    arguments.append(value.description)
    pattern += "{\(arguments.count)}"
  }

  package mutating func appendInterpolation(_ wording: Wording) {
    appendInterpolation(wording.text)
  }
}
