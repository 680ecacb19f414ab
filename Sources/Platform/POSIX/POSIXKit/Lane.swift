/// Does jobs one after another, on a thread that lasts only while there are some.
package final class Lane<Job: Sendable>: Sendable {
  private struct State {
    var jobs: [Job] = []
    var isRunning = false
  }

  private let state = Monitor(State())
  private let merge: @Sendable (_ waiting: Job, _ next: Job) -> Job?
  private let perform: @Sendable (Job) -> Void

  /// - Parameter merge: One job that does the work of two, if there is one.
  package init(
    merge: @escaping @Sendable (_ waiting: Job, _ next: Job) -> Job? = { _, _ in nil },
    perform: @escaping @Sendable (Job) -> Void
  ) {
    self.merge = merge
    self.perform = perform
  }

  package var isIdle: Bool { state.withLock { !$0.isRunning } }

  package func add(_ job: Job) {
    let wasRunning = state.withLock { state in
      if let waiting = state.jobs.last, let merged = merge(waiting, job) {
        state.jobs[state.jobs.count - 1] = merged
      } else {
        state.jobs.append(job)
      }
      return exchange(&state.isRunning, with: true)
    }
    if !wasRunning, !startThread(work) { work() }
  }

  /// Blocks until every job is done and let go.
  package func wait() { state.wait { !$0.isRunning } }

  @Sendable private func work() {
    while workOnce() {}
    state.notify()
  }

  /// The job ends with this call, so that an idle lane keeps no file open.
  private func workOnce() -> Bool {
    let next = state.withLock { state in
      state.isRunning = !state.jobs.isEmpty
      return state.isRunning ? state.jobs.removeFirst() : nil
    }
    next.map(perform)
    return next != nil
  }
}
