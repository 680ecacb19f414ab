/// Where Nibline keeps its own files, by the XDG Base Directory Specification.
package enum UserFolder: Sendable {
  case config, data, state

  /// The path of `name` in this folder, or nil if the user has no home.
  package func path(_ name: String) -> String? {
    // The specification has relative paths ignored.
    let chosen = environmentValue(location.variable).flatMap { $0.hasPrefix("/") ? $0 : nil }
    let base = chosen ?? environmentValue("HOME").map { "\($0)/\(location.fallback)" }
    return base.map { "\($0)/nibline/\(name)".absolutePath }
  }

  /// Makes the folder, or one inside it, and returns its path.
  package func prepare(_ subfolder: String = "") throws(FileProblem) -> String {
    guard let folder = path(subfolder) else {
      throw FileProblem(
        file: "~/\(location.fallback)/nibline",
        cause: "neither HOME nor \(location.variable) is set")
    }
    try makeFolder(folder)
    return folder
  }

  private var location: (variable: String, fallback: String) {
    switch self {
    case .config: ("XDG_CONFIG_HOME", ".config")
    case .data: ("XDG_DATA_HOME", ".local/share")
    case .state: ("XDG_STATE_HOME", ".local/state")
    }
  }
}
