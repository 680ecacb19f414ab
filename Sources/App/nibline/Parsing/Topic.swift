/// A command at its place in the tree, such as `nibline signatures add`.
struct Topic {
  let command: Subcommand
  /// The words that lead to it, from the program's name on.
  let words: [String]

  init(_ command: Subcommand, after words: [String] = []) {
    self.command = command
    self.words = command.name.isEmpty ? words : words + [command.name]
  }

  var title: String { words.joined(separator: " ") }

  /// The command that takes the arguments when no subcommand is named.
  var receiver: Subcommand { command.subcommands.first { $0.name.isEmpty } ?? command }

  var subtopics: [Topic] {
    command.subcommands.filter { !$0.name.isEmpty }.map { Topic($0, after: words) }
  }

  /// This topic and all below it, parents first.
  var tree: [Topic] { [self] + subtopics.flatMap(\.tree) }

  /// The topic's own options, and the ones that the parser itself answers.
  var options: [Option] {
    receiver.options + (words.count == 1 ? [.help, .version, .manPage, .bashCompletion] : [.help])
  }

  /// The operands and options of the receiver, as a usage line shows them.
  var synopsis: [String] { receiver.operands.map(\.synopsis) + receiver.options.map(\.synopsis) }

  func usageError(_ problem: String) -> UsageError {
    UsageError("\(problem); see '\(title) --help'")
  }
}
