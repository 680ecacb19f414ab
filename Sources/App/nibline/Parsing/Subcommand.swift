/// The one description of a command, from which come its parsing, help, man page and completion.
///
///     extension Subcommand {
///       static let greet: Subcommand = Subcommand(
///         "greet", "Say hello", operands: [name], options: [loudly]
///       ) { arguments in
///         try printLines(["Hello, \(arguments[name])\(arguments.has(loudly) ? "!" : ".")"])
///       }
///     }
struct Subcommand: Sendable {
  /// Throws `UsageError` for status 2, and any other error for status 1.
  typealias Action = @MainActor @Sendable (Arguments) throws -> Void

  /// Empty for the subcommand that runs when none is named.
  let name: String
  /// One line with no full stop.
  let summary: String
  /// A paragraph for the command's own help.
  let details: String
  private(set) var operands: [Operand] = []
  private(set) var options: [Option] = []
  private(set) var subcommands: [Subcommand] = []
  /// Nil for a command that only holds subcommands.
  private(set) var run: Action?

  init(
    _ name: String, _ summary: String, details: String = "", operands: [Operand] = [],
    options: [Option] = [], run: @escaping Action
  ) {
    self.name = name
    self.summary = summary
    self.details = details
    self.operands = operands
    self.options = options
    self.run = run
  }

  init(_ name: String, _ summary: String, details: String = "", subcommands: [Subcommand]) {
    self.name = name
    self.summary = summary
    self.details = details
    self.subcommands = subcommands
  }
}

/// What the shell offers for a value.
enum Completion: Hashable, Sendable {
  case nothing
  case files
  case words([String])
}

/// A value that is known by its position.
struct Operand: Hashable, Sendable {
  /// In capitals, such as `FILE`.
  let name: String
  let summary: String
  let isRequired: Bool
  /// Whether it takes every remaining value, which only the last operand may.
  let isRepeated: Bool
  let completion: Completion

  init(
    _ name: String, _ summary: String, isRequired: Bool = true, isRepeated: Bool = false,
    completion: Completion = .files
  ) {
    self.name = name
    self.summary = summary
    self.isRequired = isRequired
    self.isRepeated = isRepeated
    self.completion = completion
  }

  var synopsis: String { (isRequired ? name : "[\(name)]") + (isRepeated ? "..." : "") }
}

/// A flag, or a value that is known by its name.
struct Option: Hashable, Sendable {
  enum Occurrence {
    case optional
    case required
    case repeated
  }

  static let help: Option = Option("help", short: "h", "Show this help")
  static let version: Option = Option("version", "Show the version")
  static let manPage: Option = Option("man-page", "Print the man page")
  static let bashCompletion: Option = Option("bash-completion", "Print the bash completion script")

  /// Without its dashes.
  let name: String
  let short: Character?
  /// What stands for the value in help, such as `FILE`; nil for a flag.
  let value: String?
  let summary: String
  let occurrence: Occurrence
  let completion: Completion

  init(
    _ name: String, short: Character? = nil, value: String? = nil, _ summary: String,
    occurrence: Occurrence = .optional, completion: Completion = .nothing
  ) {
    self.name = name
    self.short = short
    self.value = value
    self.summary = summary
    self.occurrence = occurrence
    self.completion = completion
  }

  /// How it may be typed, shortest first.
  var spellings: [String] { (short.map { ["-\($0)"] } ?? []) + ["--\(name)"] }
  /// Such as `-o OUT`.
  var usage: String { withValue(spellings[0]) }
  /// Such as `-o, --output OUT`.
  var label: String { withValue(spellings.joined(separator: ", ")) }

  var synopsis: String {
    switch occurrence {
    case .optional: "[\(usage)]"
    case .required: usage
    case .repeated: "[\(usage)]..."
    }
  }

  private func withValue(_ spelling: String) -> String {
    value.map { "\(spelling) \($0)" } ?? spelling
  }
}
