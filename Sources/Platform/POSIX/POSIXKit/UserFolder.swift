import CGLib

/// Where Nibline keeps its own files, by the XDG Base Directory Specification.
package enum UserFolder: Sendable {
  case config, data, state

  /// The path of `name` in this folder, or nil if the user has no home.
  package func path(_ name: String) -> String? { base.map { "\($0)/nibline/\(name)".absolutePath } }

  /// GLib would take a relative path, which the specification has ignored, and without `HOME` it
  /// would turn to the account's home, where a script on a server expects nothing to be written.
  private var base: String? {
    let home = environmentValue("HOME")
    let chosen = environmentValue(location.variable)
    guard chosen?.hasPrefix("/") ?? (home != nil) else {
      return home.map { "\($0)/\(location.fallback)" }
    }
    return switch self {
    case .config: String(systemText: g_get_user_config_dir())
    case .data: String(systemText: g_get_user_data_dir())
    case .state: String(systemText: g_get_user_state_dir())
    }
  }

  /// Makes the folder, or one inside it, and returns its path.
  package func prepare(_ subfolder: String = "") throws(FileProblem) -> String {
    guard let folder = path(subfolder) else {
      throw FileProblem(
        file: "~/\(location.fallback)/nibline",
        cause: localized("neither HOME nor \(location.variable) is set"))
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
