import Editor
import Formats
import POSIXKit

/// Stores the preferences shortly after they change, and at the end.
@MainActor final class PreferenceKeeper {
  /// What was stored, and a warning if some of it could not be used.
  let loaded: Preferences
  let warning: String?
  private var stored: Preferences
  private var isWaiting = false
  private var hasFailed = false

  init() {
    let file = SettingsFile.load()
    var rejected: [String] = []
    loaded = Preferences(values: file.values, rejected: &rejected)
    stored = loaded

    warning =
      file.warning
      ?? (rejected.isEmpty
        ? nil
        : "Settings: bad values for \(rejected.joined(separator: ", ")); using the defaults")
  }

  func follow(_ shell: Shell, tasks: Tasks) {
    guard !isWaiting, !hasFailed, shell.editor.preferences != stored else { return }
    isWaiting = true
    shell.loop.after(.milliseconds(500)) { [self] in
      stored = shell.editor.preferences
      tasks.run(nil, isWriting: true) { [values = stored.values] in
        try SettingsFile.save(values)
      } failed: { [self] error in
        hasFailed = true
        printError("nibline: warning: settings are not kept: \(error)")
        return true
      } then: { [self] in
        isWaiting = false
      }
    }
  }

  func finish(with preferences: Preferences) {
    if !hasFailed, preferences != stored { try? SettingsFile.save(preferences.values) }
  }
}
