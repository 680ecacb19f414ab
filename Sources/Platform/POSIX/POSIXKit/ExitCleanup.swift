import Glibc
import Synchronization

/// What must not outlast the process: files that are half written, and child processes.
enum ExitCleanup {
  enum Entry: Hashable {
    case file(String)
    case folder(String)
    case processGroup(pid_t)
  }

  private static let entries: Mutex<Set<Entry>> = {
    atexit { ExitCleanup.clear() }
    return Mutex([])
  }()
  private static let isCleared = Atomic(false)

  /// Runs `body`, which makes or removes things and notes that in the set, as one step.
  static func change<Value: Sendable, Failure>(_ body: (inout Set<Entry>) throws(Failure) -> Value)
    throws(Failure) -> Value
  {
    try entries.withLock { entries throws(Failure) in
      guard !isCleared.load(ordering: .relaxed) else {
        // The process is ending, and nothing would clear what this thread went on to make.
        while true { pause() }
      }
      return try body(&entries)
    }
  }

  /// Removes them all. No other thread makes more meanwhile, or afterwards.
  static func clear() {
    guard !isCleared.load(ordering: .relaxed) else { return }
    entries.withLock { entries in
      for entry in entries {
        switch entry {
        case .file(let path): unlink(path.systemText)
        case .folder(let path): ScratchFolder.remove(path)
        case .processGroup(let id): kill(-id, SIGKILL)
        }
      }
      isCleared.store(true, ordering: .relaxed)
    }
  }
}
