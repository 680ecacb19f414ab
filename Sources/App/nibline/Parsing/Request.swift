import POSIXKit

/// What a command line asks for.
enum Request {
  case run(Subcommand.Action, Arguments)
  case help(Topic)
  case version
  case manPage
  case bashCompletion

  init(parsing words: ArraySlice<String>, for program: Subcommand) throws(UsageError) {
    var words = words
    if words.first == "help" { words = words.dropFirst() + ["--help"] }
    var topic = Topic(program)
    while let subtopic = topic.subtopics.first(where: { $0.command.name == words.first }) {
      topic = subtopic
      words = words.dropFirst()
    }
    if let word = words.first { try Self.rejectUnknownCommand(word, in: topic) }

    var scanner = WordScanner(words, topic: topic)
    while let option = try scanner.nextOption() {
      if let request = Self(answering: option, in: topic) {
        self = request
        return
      }
    }
    guard let action = topic.receiver.run else {
      let names = topic.subtopics.map(\.command.name).joined(separator: ", ")
      throw topic.usageError("choose one of \(names)")
    }
    self = .run(
      action, try Arguments(operands: scanner.operands, options: scanner.options, for: topic))
  }

  private init?(answering option: Option, in topic: Topic) {
    switch option {
    case .help: self = .help(topic)
    case .version: self = .version
    case .manPage: self = .manPage
    case .bashCompletion: self = .bashCompletion
    default: return nil
    }
  }

  /// Where a command or a file may stand, a plain word that names no file is meant as a command.
  private static func rejectUnknownCommand(_ word: String, in topic: Topic) throws(UsageError) {
    guard !topic.subtopics.isEmpty, !word.hasPrefix("-") else { return }
    let takesFile = !topic.receiver.operands.isEmpty
    if takesFile, word.contains(where: "./".contains) || FileStamp(path: word) != nil { return }
    let problem = "unknown command \(takesFile ? "or file " : "")'\(word)'"
    throw topic.usageError(problem, typed: word, known: topic.subtopics.map(\.command.name))
  }
}
