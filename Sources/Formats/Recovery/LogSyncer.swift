import POSIXKit

/// Syncs logs on a thread of its own, so that a slow disk holds up no later record.
final class LogSyncer: Sendable {
  struct Job {
    let file: LockedFile
    /// Logs to remove once `file` is on the disk.
    var obsolete: [String]
  }

  private struct State {
    var jobs: [Job] = []
    var isRunning = false
    /// The log that was synced last, and whether that has ever failed.
    var latest: (path: String, hasFailed: Bool)?
  }

  private let state = Monitor(State())
  private let onProblem: @Sendable (FileProblem) -> Void

  init(onProblem: @escaping @Sendable (FileProblem) -> Void) {
    self.onProblem = onProblem
  }

  func request(_ job: Job) {
    let wasRunning = state.withLock { state in
      // A job that has not begun covers whatever is written before it does.
      if state.jobs.last?.file === job.file {
        state.jobs[state.jobs.count - 1].obsolete += job.obsolete
      } else {
        state.jobs.append(job)
      }
      defer { state.isRunning = true }
      return state.isRunning
    }
    if !wasRunning, !startThread(work) { work() }
  }

  /// Blocks until every job is done, and tells whether the latest log reached the disk.
  func wait() -> Bool {
    state.wait { !$0.isRunning }
    return state.withLock { $0.latest?.hasFailed != true }
  }

  @Sendable private func work() {
    while workOnce() {}
    state.notify()
  }

  /// The job ends with this call, so that a finished syncer holds no file open and locked.
  private func workOnce() -> Bool {
    let (next, latest) = state.withLock { state in
      state.isRunning = !state.jobs.isEmpty
      return (state.isRunning ? state.jobs.removeFirst() : nil, state.latest)
    }
    guard let job = next else { return false }
    let isNew = latest?.path != job.file.path
    // After one failure, Linux may drop the pages and report success the next time.
    var hasFailed = !isNew && latest?.hasFailed == true
    do {
      try job.file.sync(includingName: isNew)
    } catch {
      hasFailed = true
      onProblem(error)
    }
    if !hasFailed {
      for path in job.obsolete { try? removeFile(path) }
    }
    state.withLock { $0.latest = (job.file.path, hasFailed) }
    return true
  }
}
