import Editor
import Features
import Formats
import POSIXKit
import Rendering

/// Stores the preferences shortly after they change, and at the end.
@MainActor final class PreferenceWriter {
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
    loaded = Preferences(file, rejected: &rejected)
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
      let old = exchange(&stored, with: store.current)
      jobs.start(in: saves) { [new = stored] _ in
        try Language.inEnglish { try Self.save(changesFrom: old, to: new) }
      } then: {
      } failed: { [self] error in
        hasFailed = true
        printError("nibline: warning: settings are not kept: \(error)")
        return true
      }
    }
  }

  func finish(with preferences: Preferences) {
    if !hasFailed, preferences != stored { try? Self.save(changesFrom: stored, to: preferences) }
  }

  /// Whatever another window has changed meanwhile stays.
  private nonisolated static func save(changesFrom old: Preferences, to new: Preferences) throws {
    try SettingsFile.update { file in
      var rejected: [String] = []
      return Preferences(file, rejected: &rejected).values(withChangesFrom: old, to: new)
    }
  }
}

extension Preferences {
  fileprivate init(_ file: SettingsFile, rejected: inout [String]) {
    self.init(
      values: file.values, version: file.version, exportFormats: FileFormat.pictures.map(\.name),
      rejected: &rejected)
  }
}
