import Document
import Ink
import POSIXKit
import Synchronization

/// Keeps a window's unsaved work on the disk, to come back as ``UnsavedWork`` if the window dies.
///
/// Recording only queues. A thread of the log's own encodes and writes, and sleeps when there is
/// nothing to do. Call `close()` or `discard()` before the process exits.
package final class RecoveryLog {
  private let inbox = Monitor(Inbox())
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
    (self.folder, self.calls, reporter) = (folder, calls, Reporter(onProblem))
  }

  deinit {
    guard inbox.withLock({ $0.hasThread }) else { return }
    flush()
    wait(for: .stop)
  }

  /// `drawing` is safe at `path`, or is new. The log goes, and later edits count from here.
  package func markSaved(_ drawing: Drawing, path: String?) {
    submit(.markSaved(drawing, path: path?.absolutePath))
  }

  /// `result` is the drawing after `edit`. It is kept only when the log must start afresh, because
  /// while a copy lives the caller's next edit has to copy every item.
  package func record(_ edit: Edit, result: Drawing) {
    let isWanted = inbox.withLock { exchange(&$0.wantsDrawing, with: false) }
    submit(.edit(edit, result: isWanted ? result : nil))
  }

  /// Starts from a drawing that is saved nowhere.
  ///
  /// - Parameter work: Where `drawing` was recovered from. The log takes over its path, and discards
  ///   it as soon as the drawing is on the disk again, so that no moment between can lose it.
  package func recordWhole(_ drawing: Drawing, replacing work: UnsavedWork? = nil) {
    submit(.whole(drawing, replacing: work))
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

  /// Removes the log, and blocks until it is gone.
  package func discard() { wait(for: .close(discarded: true)) }

  /// Blocks until the log is on the disk, and leaves it for the next launch.
  package func close() {
    flush()
    wait(for: .close(discarded: false))
  }

  private func submit(_ command: Command) {
    guard inbox.withLock({ $0.hasThread }) || start() else { return }
    inbox.withLock { inbox in
      inbox.commands.append((samplesBefore: inbox.samples.count, command))
      inbox.unfinished += 1
    }
    inbox.notify()
  }

  private func wait(for command: Command) {
    submit(command)
    inbox.wait { $0.unfinished == 0 }
  }

  private func start() -> Bool {
    let isRunning = startThread { [inbox, folder, calls, reporter] in
      var scribe = Scribe(
        inbox: inbox,
        writer: LogWriter(folder: folder, calls: calls) { reporter.report($0.description) })
      scribe.run()
    }
    if !isRunning { reporter.report("no thread can be started") }
    inbox.withLock { $0.hasThread = isRunning }
    return isRunning
  }
}

private enum Command {
  case markSaved(Drawing, path: String?)
  case edit(Edit, result: Drawing?)
  case whole(Drawing, replacing: UnsavedWork?)
  case beginStroke(Pen, Transform)
  case endStroke
  case flush
  case close(discarded: Bool)
  case stop
}

/// All that the two threads share.
private struct Inbox {
  var samples: [Sample] = []
  var commands: [(samplesBefore: Int, command: Command)] = []
  var unfinished: Int = 0
  var hasThread = false
  /// Whether the thread has no time set to come back for samples.
  var isAsleep = false
  var wantsDrawing = false
  /// The answer to the latest flush.
  var isStored = false
}

/// The log's thread: it takes turns at the inbox and at the baseline.
private struct Scribe {
  /// How long samples gather. With time to write them, a kill loses under 250 ms of a stroke.
  private static let sampleInterval: Duration = .milliseconds(150)

  let inbox: Monitor<Inbox>
  var writer: LogWriter
  /// Swapped with the inbox's own, so that both keep their capacity.
  var samples: [Sample] = []
  var isStopped = false

  mutating func run() {
    while !isStopped {
      let isPenMoving = takeTurn()
      if writer.hasBacklog {
        writer.writeSomeBacklog()
      } else if isPenMoving {
        inbox.wait(timeout: Self.sampleInterval) { !$0.commands.isEmpty }
      } else if !isStopped {
        inbox.withLock { $0.isAsleep = true }
        inbox.wait { !$0.commands.isEmpty || !$0.samples.isEmpty }
      }
    }
  }

  /// Handles all that is waiting, and tells whether samples came last.
  private mutating func takeTurn() -> Bool {
    samples.removeAll(keepingCapacity: true)
    var commands = inbox.withLock { inbox in
      swap(&inbox.samples, &samples)
      inbox.isAsleep = false
      return exchange(&inbox.commands, with: [])
    }
    let count = commands.count
    var written = 0
    // Each is let go when it is done, since it may hold a copy of the drawing.
    commands.reverse()
    while let (samplesBefore, command) = commands.popLast() {
      writer.append(samples[written..<samplesBefore])
      written = samplesBefore
      perform(command)
    }
    writer.append(samples[written...])
    inbox.withLock { inbox in
      inbox.unfinished -= count
      inbox.wantsDrawing = writer.wantsDrawing
    }
    inbox.notify()
    return written < samples.count
  }

  private mutating func perform(_ command: Command) {
    switch command {
    case .markSaved(let drawing, let path): writer.markSaved(drawing, path: path)
    case .edit(let edit, let result): writer.record(edit, result: result)
    case .whole(let drawing, let work): writer.recordWhole(drawing, replacing: work)
    case .beginStroke(let pen, let transform): writer.beginStroke(pen: pen, transform: transform)
    case .endStroke: writer.endStroke()
    case .flush:
      let isStored = writer.flush()
      inbox.withLock { $0.isStored = isStored }
    case .close(let discarded): writer.close(discarded: discarded)
    case .stop:
      writer.close(discarded: false)
      isStopped = true
    }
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
    onProblem("Unsaved ink is not protected against a crash: \(cause)")
  }
}
