extension Topic {
  private static let statuses: [Entry] = [
    ("0", "Done, with or without warnings"),
    ("1", "Failed or cancelled"),
    ("2", "Wrong usage"),
  ]
  private static let files: [Entry] = [
    ("$XDG_CONFIG_HOME/nibline/", "Settings; under ~/.config by default"),
    ("$XDG_DATA_HOME/nibline/", "Signatures; under ~/.local/share by default"),
    ("$XDG_STATE_HOME/nibline/", "Unsaved drawings; under ~/.local/state by default"),
  ]

  /// The page for section 1, in roff with the `man` macros.
  func manPage(version: String) -> [String] {
    var lines = [
      ".TH \(title.uppercased()) 1 \"\" \"\(title) \(version)\" \"User Commands\"", ".nr HY 0",
      ".nh", ".ad l",
      ".SH NAME",
      "\(title) \\- \(command.summary.prefix(1).lowercased() + command.summary.dropFirst())",
      ".SH SYNOPSIS",
    ]
    for topic in tree where topic.receiver.run != nil {
      let parts = topic.synopsis.map { $0.roff.split(separator: " ").joined(separator: "\\ ") }
      lines += [".SY \"\(topic.title)\""] + parts + [".YS"]
    }
    lines += [".SH DESCRIPTION"] + manual(listing: entries) + [".SH COMMANDS"]
    for topic in tree.dropFirst() {
      lines.append(".SS \"\(topic.title)\"")
      lines += topic.manual(listing: topic.entries.filter { $0.term != Option.help.label })
    }
    lines += [".SH \"EXIT STATUS\""] + Self.list(Self.statuses)
    return lines + [".SH FILES"] + Self.list(Self.files)
  }

  private func manual(listing entries: [Entry]) -> [String] {
    Array(paragraphs.map { [$0.roff] }.joined(separator: [".PP"])) + Self.list(entries)
  }

  private static func list(_ entries: [Entry]) -> [String] {
    entries.flatMap { [".TP", "\\fB\($0.term.roff)\\fR", $0.meaning.roff] }
  }
}

extension String {
  /// As one line of text that roff cannot take for a request.
  fileprivate var roff: String {
    let escapes: [Character: String] = [
      "\\": "\\e", "-": "\\-", "'": "\\(aq", "~": "\\(ti", "\n": " ",
    ]
    return (hasPrefix(".") ? "\\&" : "") + map { escapes[$0] ?? String($0) }.joined()
  }
}
