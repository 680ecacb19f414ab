extension Topic {
  /// A term and what it means.
  typealias Entry = (term: String, meaning: String)

  private static let pageWidth: Int = 80

  var entries: [Entry] {
    receiver.operands.map { ($0.name, $0.summary) } + options.map { ($0.label, $0.summary) }
  }

  /// The prose about a command, and about the subcommand that runs when none is named.
  var paragraphs: [String] {
    let unnamed = command.subcommands.filter(\.name.isEmpty).flatMap {
      ["With no command: \($0.summary).", $0.details]
    }
    return [command.summary + ".", command.details, unnamed.joined(separator: " ")].filter {
      !$0.isEmpty
    }
  }

  /// What `--help` prints.
  var help: [String] {
    var sections = [usage] + paragraphs.map { Self.wrap($0.words, after: "") }
    if !subtopics.isEmpty {
      sections.append(
        ["Commands:"] + Self.table(subtopics.map { ($0.command.name, $0.command.summary) }))
    }
    sections.append(["Arguments:"] + Self.table(entries))
    if !subtopics.isEmpty { sections.append(["'\(title) COMMAND --help' describes a command."]) }
    return Array(sections.joined(separator: [""]))
  }

  private var usage: [String] {
    var forms = receiver.run == nil ? [] : [synopsis]
    if !subtopics.isEmpty { forms.append(["COMMAND", "..."]) }
    return forms.enumerated().flatMap { index, form in
      Self.wrap(
        form, after: "\(index == 0 ? "Usage:" : "      ") \(title)" + (form.isEmpty ? "" : " "))
    }
  }

  private static func table(_ entries: [Entry]) -> [String] {
    let width = entries.map(\.term.count).max() ?? 0
    return entries.flatMap { term, meaning in
      wrap(
        meaning.words, after: "  " + term + String(repeating: " ", count: width - term.count + 2))
    }
  }

  /// Fills lines with `words`: the first after `lead`, and the others indented as far.
  private static func wrap(_ words: [String], after lead: String) -> [String] {
    var lines: [String] = []
    var line = lead + (words.first ?? "")
    for word in words.dropFirst() {
      if line.count + 1 + word.count > pageWidth {
        lines.append(line)
        line = String(repeating: " ", count: lead.count) + word
      } else {
        line += " " + word
      }
    }
    return lines + [line]
  }
}

extension String {
  fileprivate var words: [String] { split(whereSeparator: \.isWhitespace).map(String.init) }
}
