import Glibc

/// A private folder for files that another program is to read or write. It goes, with all that is in
/// it, when this object or the process does.
package final class ScratchFolder: Sendable {
  package let path: String

  package init() throws(FileProblem) {
    let path = "\(environmentValue("TMPDIR") ?? "/tmp")/nibline-\(randomName())".absolutePath
    try ExitCleanup.change { leftovers throws(FileProblem) in
      guard mkdir(path.systemText, 0o700) == 0 else { throw FileProblem(file: path.folderPath) }
      leftovers.insert(.folder(path))
    }
    self.path = path
  }

  deinit {
    Self.remove(path)
    ExitCleanup.change { [path] in _ = $0.remove(.folder(path)) }
  }

  /// Unlinking comes first, so a link is removed and never followed.
  static func remove(_ path: String) {
    guard unlink(path.systemText) != 0, errno == EISDIR else { return }
    for entry in (try? listFolder(path)) ?? [] { remove("\(path)/\(entry.name)") }
    rmdir(path.systemText)
  }
}
