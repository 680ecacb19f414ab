import GLibKit
import Ink

/// A smoother in any language: a command that reads samples from `{in}` and writes ink to `{out}`.
///
/// Only the command line makes one. Nothing stores it, so no file can cause a command to run.
package struct ExternalSmoother: Hashable, Sendable {
  private static let longestName: Int = 40

  package let name: String
  /// As it was typed.
  package let command: String
  let words: [String]

  /// Reads `NAME=COMMAND`.
  package init(parsing text: String) throws(SmoothingError) {
    name = String(text.prefix { $0 != "=" })
    command = String(text.dropFirst(name.count + 1))
    guard text.contains("="), !name.isEmpty, !name.contains(" ") else {
      throw SmoothingError(description: "expected NAME=COMMAND, not '\(text)'")
    }
    // Such a name is safe in a list, in JSON and in a spreadsheet's cell.
    guard name.count <= Self.longestName,
      name.first?.isLetter == true || name.first?.isNumber == true,
      name.allSatisfy({ $0.isLetter || $0.isNumber || "-_.+".contains($0) })
    else {
      throw SmoothingError(
        description: """
          '\(name)' is no name: use up to \(Self.longestName) letters and digits, \
          with - _ . or + between them
          """)
    }
    guard name != "draw", (try? Smoothing(name)) == nil else {
      throw SmoothingError(description: "the name '\(name)' is taken by Nibline; choose another")
    }
    guard let words = shellWords(command) else {
      let cause = command.allSatisfy(\.isWhitespace) ? "is empty" : "has a quote that is not closed"
      throw SmoothingError(description: "\(name): the command \(cause)")
    }
    self.words = words
  }
}
