import POSIXKit

/// All the window's background work. Results come back at the end of a turn, and wait for the pen to
/// lift, so that none cuts a stroke or a drag short.
package final class Jobs {
  var isPenDown: () -> Bool = { false }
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
  /// called for a job that was cancelled. When a titled job succeeds, the errors from before it go.
  ///
  /// A background job only fills in what is shown, so its result never waits for the pen.
  @discardableResult
  package func start<Value: Sendable>(
    _ title: Wording? = nil, in lane: Job.Lane? = nil, replacing slot: Job.Slot? = nil,
    isBackground: Bool = false,
    _ work: @escaping @Sendable (Progress) throws -> Value,
    then finish: @escaping (Value) -> Void, failed: @escaping (any Error) -> Bool = { _ in false }
  ) -> Job {
    let job = Job(lane: lane, isBackground: isBackground)
    slot?.replace(with: job)
    let staleErrors = title == nil || isBackground ? [] : notices.errors
    let progress = job.progress
    let outcome = Monitor<Result<Value, any Error>?>(nil)
    let run: @Sendable () -> Void = { [id = ObjectIdentifier(job), ended, wake] in
      if !progress.isCancelled {
        let result = Result { try work(progress) }
        outcome.withLock { $0 = result }
      }
      ended.withLock { $0.append(id) }
      ended.notify()
      wake()
    }
    job.finish = { [notices] in
      switch outcome.withLock({ $0.take() }) {
      case .success(let value) where lane != nil || !progress.isCancelled:
        staleErrors.forEach(notices.withdraw)
        finish(value)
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
    if let lane {
      lane.add(run)
    } else if !startThread(run) {
      // With no thread to be had, a pause is better than work that is never done.
      run()
    }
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
    isPenDown = { false }
    while !jobs.isEmpty {
      for job in jobs where job.lane == nil { job.cancel() }
      waitForNext()
    }
  }

  /// Blocks until a job ends, and delivers it. Returns false if there is none.
  @discardableResult
  func waitForNext() -> Bool {
    if deliver() { return true }
    guard jobs.contains(where: { $0.stage == .running }) else { return false }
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
    for job in jobs where done.contains(ObjectIdentifier(job)) {
      job.stage = .ended
      notices.withdraw(job.notice)
    }
    var hasNews = !done.isEmpty
    while let index = jobs.firstIndex(where: {
      $0.stage == .ended && ($0.isBackground || !isPenDown())
    }) {
      let job = jobs.remove(at: index)
      job.stage = .over
      hasNews = true
      let succeeded = exchange(&job.finish, with: { true })()
      exchange(&job.onEnd, with: {})()
      if !succeeded, job.lane != nil { afterWrites.take()?(false) }
    }
    if !isWriting { afterWrites.take()?(true) }
    return hasNews
  }
}
