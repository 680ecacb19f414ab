import Editor
import Formats
import POSIXKit
import Rendering

/// Stores the preferences shortly after they change, and at the end.
@MainActor final class PreferenceKeeper {
  /// What was stored, and a warning if some of it could not be used.
  let loaded: Preferences
  let warning: String?

  private let saves = Job.Lane()
  private var stored: Preferences
  private var isWaiting = false
  private var hasFailed = false

  init() {
    let file = SettingsFile.load()
    var rejected: [String] = []
    loaded = Preferences(
      values: file.values, version: file.version, exportFormats: FileFormat.pictures.map(\.name),
      rejected: &rejected)
    stored = loaded
    let keys = rejected.joined(separator: ", ")
    let rejection = tr("Settings: bad values for \(keys); using the defaults").text
    warning = file.warning ?? (rejected.isEmpty ? nil : rejection)
  }

  func follow(_ store: PreferenceStore, on loop: EventLoop, jobs: Jobs) {
    guard !isWaiting, !hasFailed, store.current != stored else { return }
    isWaiting = true
    loop.after(.milliseconds(500)) { [self] in
      isWaiting = false
      stored = store.current
      jobs.start(in: saves) { [values = stored.values] _ in
        try Language.inEnglish { try SettingsFile.save(values) }
      } then: {
      } failed: { [self] error in
        hasFailed = true
        printError("nibline: warning: settings are not kept: \(error)")
        return true
      }
    }
  }

  func finish(with preferences: Preferences) {
    if !hasFailed, preferences != stored { try? SettingsFile.save(preferences.values) }
  }
}
