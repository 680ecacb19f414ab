import Document
import Ink
import POSIXKit

/// Keeps one window's log on the disk. It runs on the log's own thread, and does only what is quick:
/// one lane writes whatever is large, and another waits for the disk.
///
/// Compacting, adopting recovered work and resuming after a failure all start a new log, which names
/// the one before it. That one is removed once the new one is whole and synced, so at every moment
/// the two together hold everything.
struct LogWriter {
  private struct OpenStroke {
    let number: Int
    /// For a new log to repeat.
    var records: [UInt8]
    /// Whether an edit that may be the finished stroke is in the bulk lane.
    var awaitsBulk = false
  }

  private let folder: String?
  private let calls: DiskCalls
  private let onProblem: @Sendable (FileProblem) -> Void
  private let bulk: Lane<BulkWork>
  private let syncs: Lane<LogFile>

  /// What a new log would start from.
  private var drawing = Drawing()
  private var drawingPath: String?
  private var hasChanges = false
  private var stroke: OpenStroke?
  /// Counts edits and strokes alike.
  private var lastSerial: Int = 0

  private var file: LogFile?
  /// Oldest first, and ending with `file`.
  private var logPaths: [String] = []
  /// Set while `file` misses some edit: how many more to let pass before starting afresh.
  private var editsBeforeRetry: Int?
  private var nextRetryGap: Int = 0

  init(folder: String?, calls: DiskCalls, onProblem: @escaping @Sendable (FileProblem) -> Void) {
    self.folder = folder
    self.calls = calls
    self.onProblem = onProblem
    // A sync that has not begun covers whatever is written before it does.
    let syncs = Lane<LogFile>(merge: { $0 === $1 ? $0 : nil }, perform: { $0.sync() })
    self.syncs = syncs
    bulk = Lane(
      merge: { $0.merged(with: $1) },
      perform: { work in
        work.perform()
        syncs.add(work.file)
      })
  }

  mutating func markSaved(_ saved: Drawing, path: String?) {
    removeLogs()
    drawing = saved
    drawingPath = path
    hasChanges = false
    editsBeforeRetry = nil
    nextRetryGap = 0
    if stroke != nil { startLog() }
  }

  mutating func record(_ edit: Edit, result: Drawing) {
    drawing = result
    hasChanges = true
    lastSerial += 1
    noticeFailure()
    let isOvergrown = file?.isOvergrown == true && bulk.isIdle
    guard editsBeforeRetry.map({ $0 > 0 }) != true else {
      editsBeforeRetry? -= 1
      return
    }
    // A new log replaces the old, and with it whatever has been hidden or cropped away.
    if file == nil || editsBeforeRetry != nil || isOvergrown || edit.destroysContent {
      // The baseline has this edit, but may take a while.
      startLog(with: edit)
    } else if let file {
      write(edit, to: file)
    }
  }

  /// `logs` hold `whole` until the new log does, and are then removed.
  mutating func recordWhole(_ whole: Drawing, path: String?, takingOver logs: [String]) {
    drawing = whole
    drawingPath = path
    hasChanges = true
    logPaths += logs
    startLog()
  }

  mutating func beginStroke(pen: Pen, transform: Transform) {
    if stroke != nil { endStroke() }
    lastSerial += 1
    let records = LogRecord.penDown(stroke: lastSerial, pen, transform).bytes
    stroke = OpenStroke(number: lastSerial, records: records)
    currentFile?.add(records)
  }

  mutating func append(_ samples: ArraySlice<Sample>) {
    guard !samples.isEmpty, let number = stroke?.number else { return }
    let record = LogRecord.samples(stroke: number, Array(samples)).bytes
    stroke?.records += record
    if file == nil, editsBeforeRetry == nil { startLog() } else { currentFile?.write(record) }
  }

  mutating func endStroke() {
    guard let ended = stroke.take() else { return }
    guard hasChanges else { return removeLogs() }
    guard let file = currentFile else { return }
    let work = BulkWork(file: file, task: .penUp(stroke: ended.number))
    // Until its edit is in the log, a stroke's samples stand in for it.
    if ended.awaitsBulk { bulk.add(work) } else { work.perform() }
  }

  /// Blocks until everything so far is on the disk, and tells whether it is.
  mutating func flush() -> Bool {
    bulk.wait()
    if let file = currentFile { syncs.add(file) }
    syncs.wait()
    noticeFailure()
    return editsBeforeRetry == nil && file?.isSound != false
  }

  /// Lets go of the log, which stays for the next launch, and tells whether it holds all the work.
  mutating func close() -> Bool {
    var isStored = flush()
    if editsBeforeRetry != nil, hasChanges || stroke != nil {
      // The disk may have room again by now.
      startLog()
      isStored = flush()
    }
    stop()
    return isStored
  }

  mutating func discard() {
    removeLogs()
    stop()
  }

  /// Leaves the logs that are on the disk as they are.
  private mutating func stop() {
    bulk.wait()
    syncs.wait()
    file = nil
    logPaths = []
    stroke = nil
    hasChanges = false
    editsBeforeRetry = nil
  }

  /// The log, unless it has fallen behind.
  private var currentFile: LogFile? { editsBeforeRetry == nil ? file : nil }

  private mutating func write(_ edit: Edit, to file: LogFile) {
    if file.isQuick(toWrite: edit) {
      file.write(edit, serial: lastSerial)
      syncs.add(file)
    } else {
      file.write(LogRecord.promise(serial: lastSerial).bytes)
      bulk.add(BulkWork(file: file, task: .edit(edit, serial: lastSerial)))
      stroke?.awaitsBulk = true
    }
  }

  var logName: String? { file?.path.fileName }

  private mutating func startLog(with edit: Edit? = nil) {
    guard let new = openLog() else { return fallBehind() }
    new.add(stroke?.records ?? [])
    let isQuick = new.isQuick(toWrite: drawing)
    if let retouch = edit?.retouch {
      new.add(LogRecord.retouch(retouch).bytes)
    } else if let edit {
      write(edit, to: new)
    }
    if isQuick { new.write(baseline: drawing) } else { new.write([]) }
    guard !new.isBroken else {
      try? removeFile(new.path)
      return fallBehind()
    }
    if isQuick { syncs.add(new) } else { bulk.add(BulkWork(file: new, task: .baseline(drawing))) }
    // The stroke goes on in the new log, and must not come back from both.
    if let stroke { file?.write(LogRecord.penUp(stroke: stroke.number).bytes) }
    // Only now is the old log unlocked, since the new one names it.
    file = new
    logPaths.append(new.path)
    editsBeforeRetry = nil
  }

  private mutating func openLog() -> LogFile? {
    logPaths.removeAll { FileStamp(path: $0) == nil }
    do throws(FileProblem) {
      guard let folder else {
        throw FileProblem(
          file: "~/.local/state", cause: localized("neither HOME nor XDG_STATE_HOME is set"))
      }
      return try LogFile(
        in: folder, drawingPath: drawingPath, sheet: drawing.sheet, after: logPaths, calls: calls,
        onProblem: onProblem)
    } catch {
      onProblem(error)
      return nil
    }
  }

  private mutating func noticeFailure() {
    if currentFile?.isBroken == true { fallBehind() }
  }

  /// Each retry copies the whole drawing, so they come ever more seldom.
  private mutating func fallBehind() {
    editsBeforeRetry = nextRetryGap
    nextRetryGap = min(2 * nextRetryGap + 1, 1 << 20)
  }

  private mutating func removeLogs() {
    file?.abandon()
    for path in logPaths { try? removeFile(path) }
    file = nil
    logPaths = []
  }
}
