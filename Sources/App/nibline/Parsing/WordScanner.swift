/// Sorts the words after a command's name into options and operands, which may be mixed.
struct WordScanner {
  private(set) var operands: [String] = []
  /// A flag has an empty value for each time that it is given.
  private(set) var options: [Option: [String]] = [:]
  private var words: ArraySlice<String>
  private let topic: Topic

  init(_ words: ArraySlice<String>, topic: Topic) {
    self.words = words
    self.topic = topic
  }

  /// Reads up to and including the next option, or to the end.
  mutating func nextOption() throws(UsageError) -> Option? {
    while let word = words.popFirst() {
      if word == "--" {
        operands += words
        words = []
      } else if word.hasPrefix("-"), word != "-", Double(word) == nil {
        return try readOption(word)
      } else {
        operands.append(word)
      }
    }
    return nil
  }

  private mutating func readOption(_ word: String) throws(UsageError) -> Option {
    let (spelling, attached) = Self.split(word)
    guard let option = option(spelled: spelling) else {
      throw topic.usageError(
        "unknown option '\(spelling)'", typed: String(word.prefix { $0 != "=" }),
        known: topic.options.map { "--\($0.name)" })
    }
    var value = ""
    if let placeholder = option.value {
      value = attached ?? nextValue() ?? ""
      if value.isEmpty { throw topic.usageError("\(spelling) needs a value, \(placeholder)") }
    } else if attached != nil {
      throw topic.usageError("\(spelling) takes no value")
    }
    options[option, default: []].append(value)
    return option
  }

  /// A value may start with a dash, as in `--at -5,10`. Only another option means it was left out.
  private mutating func nextValue() -> String? {
    guard let word = words.first, option(spelled: word.prefix { $0 != "=" }) == nil else {
      return nil
    }
    return words.popFirst()
  }

  private func option(spelled spelling: some StringProtocol) -> Option? {
    topic.options.first { $0.spellings.contains(String(spelling)) }
  }

  /// Takes apart `--name=value`, `-nvalue` and `-n=value`.
  private static func split(_ word: String) -> (spelling: String, value: String?) {
    let spelling = word.hasPrefix("--") ? word.prefix { $0 != "=" } : word.prefix(2)
    let rest = word[spelling.endIndex...]
    return (
      String(spelling), rest.isEmpty ? nil : String(rest.dropFirst(rest.hasPrefix("=") ? 1 : 0))
    )
  }
}
