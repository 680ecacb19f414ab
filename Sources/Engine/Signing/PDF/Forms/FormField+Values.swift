import Formats
import POSIXKit

/// Why a field does not take a value.
package struct Misfit: Error, Equatable, CustomStringConvertible {
  package let description: String

  init(_ description: String) {
    self.description = description
  }
}

extension FormField {
  private static let mostCharacters: Int = 10_000
  private static let yeses: Set<String> = ["true", "yes", "on", "1", "x"]
  private static let noes: Set<String> = ["false", "no", "off", "0", ""]

  /// Whether a value can be put in it.
  package var isEditable: Bool { !isReadOnly && kind != .signature }

  /// Whether a choice shows all its rows, and not only the one that is chosen.
  package var isList: Bool { style.isList }

  /// The value that turns this check box or radio button on.
  package var valueWhenOn: String { kind == .radio ? ownChoice ?? "" : "true" }

  /// The value of a field that is empty, or of a button that is off.
  package var blankValue: String { kind == .checkbox ? "false" : "" }

  /// How `value` looks in this box, on the screen as in the file.
  package func layout(of value: String) -> FieldLayout {
    FieldLayout(String(value.prefix(Self.mostCharacters)), in: self)
  }

  /// `text` in the form that `value` has. Nothing at all clears any field.
  package func accepting(_ text: String) throws(Misfit) -> String {
    guard kind != .signature else { throw Misfit(localized("takes a signature, not a value")) }
    guard text.count <= Self.mostCharacters else {
      throw Misfit(
        localized("the value is longer than the limit of \(Self.mostCharacters) characters"))
    }
    let accepted =
      switch kind {
      case .checkbox: try state(for: text)
      case .radio, .choice: try choices(for: text)
      case .text, .signature: try typed(text)
      }
    guard !isReadOnly || accepted == value else { throw Misfit(localized("is read-only")) }
    return accepted
  }

  private func state(for text: String) throws(Misfit) -> String {
    let word = text[...].trimmed.lowercased()
    if Self.noes.contains(word) { return "false" }
    if Self.yeses.contains(word) || text == ownChoice { return "true" }
    throw Misfit(localized("\(text.inQuotes) is not true or false"))
  }

  private func choices(for text: String) throws(Misfit) -> String {
    let parts = takesSeveral ? text.split(whereSeparator: \.isNewline) : [text[...]]
    var chosen: [String] = []
    for part in parts {
      let word = part.trimmed.lowercased()
      let alike = choices.indices.filter { choices[$0][...].trimmed.lowercased() == word }
      let exact = choices.firstIndex { $0 == part } ?? storedChoices.firstIndex { $0 == part }
      if let index = exact ?? (alike.count == 1 ? alike.first : nil) {
        chosen.append(choices[index])
      } else if takesAnyText {
        chosen.append(try typed(text))
      } else if !word.isEmpty, kind != .radio || word != "off" {
        let nearest = choices.count > 12 ? choices.nearest(to: word, count: 5) : choices
        let wrong = String(part).inQuotes
        let list = nearest.map(\.inQuotes).joined(separator: ", ")
        throw Misfit(
          nearest.count < choices.count
            ? localized("\(wrong) is not a choice; the nearest of \(choices.count) are \(list)")
            : localized("\(wrong) is not a choice; they are \(list)"))
      }
    }
    return chosen.joined(separator: "\n")
  }

  private func typed(_ text: String) throws(Misfit) -> String {
    let lineEnd: Character = isMultiline ? "\n" : " "
    let plain = String(
      text.map { $0.isNewline ? lineEnd : $0 == "\t" ? " " : $0 }.filter {
        $0 == "\n" || $0.unicodeScalars.first?.properties.generalCategory != .control
      })
    if let maxLength, plain.count > maxLength {
      throw Misfit(
        localized("\(plain.inQuotes) has \(plain.count) characters, and the most is \(maxLength)"))
    }
    guard scrolls || box.isEmpty || plain == value || layout(of: plain).fits else {
      throw Misfit(localized("\(plain.inQuotes) is too long for its box, even in small letters"))
    }
    return plain
  }
}

extension String {
  /// Its start, for a message.
  fileprivate var inQuotes: String { "'\(prefix(60))\(count > 60 ? "…" : "")'" }
}
