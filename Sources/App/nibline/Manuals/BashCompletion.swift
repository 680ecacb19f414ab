extension Topic {
  /// A script that needs nothing from the bash-completion package.
  var bashCompletion: [String] {
    let paths = tree.dropFirst().map { "'\($0.title)'" }.joined(separator: "|")
    let cases = tree.flatMap(\.completionCase).joined(separator: "\n")
    return [
      """
      # bash completion for \(title), printed by '\(title) --\(Option.bashCompletion.name)'.
      _\(title)() {
        local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
        local command=\(title) index=1 words= files= commands=
        # Bash splits --name=value into three words.
        if [[ $current == = ]]; then
          current=
        elif [[ $previous == = ]]; then
          previous=${COMP_WORDS[COMP_CWORD - 2]}
        fi
        while ((index < COMP_CWORD)); do
          case "$command ${COMP_WORDS[index]}" in
            \(paths.isEmpty ? "''" : paths)) command+=" ${COMP_WORDS[index++]}" ;;
            *) break ;;
          esac
        done
        case $command in
      \(cases)
        esac
        ((index == COMP_CWORD)) && words+=" $commands"
        mapfile -t COMPREPLY < <(
          compgen -W "$words" -- "$current"
          [[ $files ]] && compgen -f -- "$current"
        )
      }
      complete -o filenames -F _\(title) \(title)
      """
    ]
  }

  private var completionCase: [String] {
    let values = options.filter { $0.value != nil }.map { option in
      "\(option.spellings.joined(separator: ":*|")):*) \(option.completion.assignment) ;;"
    }
    let operands = Set(receiver.operands.map(\.completion.assignment)).sorted()
    let names = subtopics.map(\.command.name).joined(separator: " ")
    let branches =
      values + [
        "*:-*) \(Completion.words(options.flatMap(\.spellings)).assignment) ;;",
        "*) \((operands + ["commands='\(names)'"]).joined(separator: "; ")) ;;",
      ]
    return ["    '\(title)')", "      case $previous:$current in"]
      + branches.map { "        " + $0 } + ["      esac ;;"]
  }
}

extension Completion {
  fileprivate var assignment: String {
    switch self {
    case .nothing: ":"
    case .files: "files=yes"
    case .words(let words): "words+=' \(words.joined(separator: " "))'"
    }
  }
}
