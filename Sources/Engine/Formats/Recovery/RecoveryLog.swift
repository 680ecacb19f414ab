import Document
import Ink
import POSIXKit
import Synchronization

/// Keeps a window's unsaved work on the disk, to come back as ``UnsavedWork`` if the window dies.
///
/// Recording only queues. Threads of the log's own encode and write, and sleep when there is
/// nothing to do. Call `close()` or `discard()` before the process exits.
package final class RecoveryLog {
  private let inbox = Monitor(LogInbox())
  private let folder: String?
  private let calls: DiskCalls
  private let reporter: Reporter

  /// Touches no file and starts no thread. The log begins with an empty drawing.
  ///
  /// - Parameter onProblem: Is called once at most, on any thread, if the log cannot be written.
  package init(
    folder: String? = UnsavedWork.defaultFolder, calls: DiskCalls = DiskCalls(),
    onProblem: @escaping @Sendable (String) -> Void
  ) {
    self.folder = folder
    self.calls = calls
    reporter = Reporter(onProblem)
  }

  deinit {
    guard inbox.withLock({ $0.hasThread }) else { return }
    wait(for: .stop)
  }

  /// `drawing` is safe at `path`, or is new. The log goes, and later edits count from here.
  /// A stroke in progress stays protected.
  package func markSaved(_ drawing: Drawing, path: String?) {
    submit(.markSaved(drawing, path: path?.absolutePath))
  }

  /// `result` is the drawing after `edit`, for when the log must start afresh.
  package func record(_ edit: Edit, result: Drawing) { submit(.edit(edit, result: result)) }

  /// Starts afresh from a drawing that is not as it is at `path`. The log so far, with all that only
  /// it holds, is removed as soon as the new one is on the disk.
  package func recordWhole(_ drawing: Drawing, path: String? = nil) {
    submit(.whole(drawing, path: path?.absolutePath, takingOver: []))
  }

  /// Starts afresh from what was loaded of `work`. If that was all of it, `work` is discarded as
  /// soon as the drawing is on the disk again, so that no moment between can lose it.
  package func adopt(_ loaded: ReadResult, from work: UnsavedWork) {
    submit(.markSaved(Drawing(), path: nil))
    let logs = loaded.isWhole ? work.logs : []
    submit(.whole(loaded.drawing, path: work.originalPath, takingOver: logs))
  }

  /// `transform` takes the samples to the sheet.
  package func beginStroke(pen: Pen, transform: Transform) { submit(.beginStroke(pen, transform)) }

  /// Allocates nothing once the buffer has grown, and wakes the thread only after a rest.
  package func append(_ samples: [Sample]) {
    let mustWake = inbox.withLock { inbox in
      guard inbox.hasThread else { return false }
      inbox.samples += samples
      return exchange(&inbox.isAsleep, with: false)
    }
    if mustWake { inbox.notify() }
  }

  /// The stroke is cancelled, or finished and its edit recorded.
  package func endStroke() { submit(.endStroke) }

  /// Blocks until all that was recorded is on the disk. False if the log cannot be written.
  @discardableResult package func flush() -> Bool {
    wait(for: .flush)
    return inbox.withLock { $0.isStored }
  }

  /// The `name` that its work has, as of the last `flush`.
  package var name: String? { inbox.withLock { $0.logName } }

  /// Removes the log, and blocks until it is gone.
  package func discard() { wait(for: .discard) }

  /// Blocks until the log is on the disk, and leaves it for the next launch. False if some of the
  /// unsaved work could not be written, and so cannot be recovered.
  @discardableResult package func close() -> Bool {
    wait(for: .close)
    return inbox.withLock { $0.isStored }
  }

  private func submit(_ order: LogInbox.Order) {
    guard inbox.withLock({ $0.hasThread }) || start() else { return }
    inbox.withLock { inbox in
      inbox.orders.append((samplesBefore: inbox.samples.count, order))
      inbox.unfinished += 1
    }
    inbox.notify()
  }

  private func wait(for order: LogInbox.Order) {
    submit(order)
    inbox.wait { $0.unfinished == 0 }
  }

  private func start() -> Bool {
    let isRunning = startThread { [inbox, folder, calls, reporter] in
      var thread = LogThread(
        inbox: inbox,
        writer: LogWriter(folder: folder, calls: calls) { reporter.report($0.description) })
      thread.run()
    }
    if !isRunning { reporter.report(localized("no thread can be started")) }
    inbox.withLock { $0.hasThread = isRunning }
    return isRunning
  }
}

/// Passes on the first problem only.
private final class Reporter: Sendable {
  private let hasReported = Atomic(false)
  private let onProblem: @Sendable (String) -> Void

  init(_ onProblem: @escaping @Sendable (String) -> Void) {
    self.onProblem = onProblem
  }

  func report(_ cause: String) {
    guard !hasReported.exchange(true, ordering: .relaxed) else { return }
    onProblem(localized("Unsaved ink is not protected against a crash: \(cause)"))
  }
}
