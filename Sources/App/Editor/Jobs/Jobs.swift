import POSIXKit

/// All the window's background work. Results come back at the end of a turn.
package final class Jobs {
  private let notices: Notices
  private let wake: @Sendable () -> Void
  /// Oldest first.
  private var jobs: [Job] = []
  /// The jobs whose threads are done.
  private let ended = Monitor<[ObjectIdentifier]>([])
  private var afterWrites: ((_ isWritten: Bool) -> Void)?

  init(notices: Notices, wake: @escaping @Sendable () -> Void) {
    self.notices = notices
    self.wake = wake
  }

  package func isBusy(_ lane: Job.Lane) -> Bool { jobs.contains { $0.lane === lane } }

  /// Starts `work`. With a `title` it shows its progress, and Cancel, if it takes long.
  ///
  /// A failure gets a notice, unless `failed` returns that it has dealt with it. Neither closure is
  /// called for a job that was cancelled.
  @discardableResult
  package func start<Value: Sendable>(
    _ title: Wording? = nil, in lane: Job.Lane? = nil,
    _ work: @escaping @Sendable (Progress) throws -> Value,
    then finish: @escaping (Value) -> Void, failed: @escaping (any Error) -> Bool = { _ in false }
  ) -> Job {
    let job = Job(lane: lane)
    let progress = job.progress
    let outcome = Monitor<Result<Value, any Error>?>(nil)
    job.work = {
      guard !progress.isCancelled else { return }
      let result = Result { try work(progress) }
      outcome.withLock { $0 = result }
    }
    job.finish = { [notices] in
      switch outcome.withLock({ $0.take() }) {
      case .success(let value) where lane != nil || !progress.isCancelled: finish(value)
      case .failure(let error) where !progress.isCancelled:
        guard !failed(error) else { break }
        notices.post(Notice(Wording(verbatim: "\(error)"), .error))
        return false
      default: break
      }
      return true
    }
    if let title {
      var notice = Notice(
        title, .progress, answers: [Answer(tr("Cancel"), action: progress.cancel)])
      notice.progress = progress
      job.notice = notices.post(notice)
    }
    jobs.append(job)
    startWhatCan()
    return job
  }

  /// Calls back once all that is being written is written or cancelled, or some of it fails.
  ///
  /// An earlier call that still waits is told that it failed.
  package func afterWriting(_ proceed: @escaping (_ isWritten: Bool) -> Void) {
    afterWrites.take()?(false)
    if isWriting { afterWrites = proceed } else { proceed(true) }
  }

  package var isWriting: Bool { jobs.contains { $0.lane != nil } }

  package func cancel(_ lane: Job.Lane) {
    for job in jobs where job.lane === lane { job.cancel() }
  }

  /// Blocks until no job is left. Those that write nothing are cancelled.
  package func shutDown() {
    afterWrites = nil
    while !jobs.isEmpty {
      for job in jobs where job.lane == nil { job.cancel() }
      waitForNext()
    }
  }

  /// Blocks until a job ends, and delivers it. Returns false if there is none.
  @discardableResult
  func waitForNext() -> Bool {
    guard !jobs.isEmpty else { return false }
    ended.wait { !$0.isEmpty }
    return deliver()
  }

  /// Cancels the newest job whose notice is up, and returns whether there was one.
  func cancelNewest() -> Bool {
    jobs.last { notices.isShown($0.notice) && !$0.progress.isCancelled }?.cancel() != nil
  }

  /// Hands out the results that have come, and returns whether there were any.
  func deliver() -> Bool {
    guard !jobs.isEmpty else { return false }
    let done = ended.withLock { exchange(&$0, with: []) }
    for id in done {
      guard let index = jobs.firstIndex(where: { ObjectIdentifier($0) == id }) else { continue }
      let job = jobs.remove(at: index)
      job.stage = .over
      notices.withdraw(job.notice)
      let succeeded = exchange(&job.finish, with: { true })()
      exchange(&job.onEnd, with: {})()
      if !succeeded, job.lane != nil { afterWrites.take()?(false) }
    }
    startWhatCan()
    if !isWriting { afterWrites.take()?(true) }
    return !done.isEmpty
  }

  private func startWhatCan() {
    for (index, job) in jobs.enumerated() where job.stage == .waiting {
      guard job.lane == nil || !jobs[..<index].contains(where: { $0.lane === job.lane }) else {
        continue
      }
      job.stage = .running
      let run: @Sendable () -> Void = {
        [work = exchange(&job.work, with: {}), id = ObjectIdentifier(job), ended, wake] in
        work()
        ended.withLock { $0.append(id) }
        ended.notify()
        wake()
      }
      // With no thread to be had, a pause is better than work that is never done.
      if !startThread(run) { run() }
    }
  }
}
