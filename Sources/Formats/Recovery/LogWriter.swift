import Document
import Ink
import POSIXKit

/// Keeps one window's log on the disk. It runs on the log's own thread.
///
/// A log is only ever appended to. Compacting, adopting recovered work and resuming after a failure
/// all start a new log, which names the one before it. That one is removed once the new one is whole
/// and synced, so at every moment the two together hold everything.
struct LogWriter {
  /// A log is compacted once it is this much larger than twice its baseline.
  private static let slack: Int = 1 << 20
  /// The baseline is copied in parts of about this many samples, and new records go between them.
  private static let samplesInPart: Int = 20_000

  private let folder: String?
  private let calls: DiskCalls
  private let syncer: LogSyncer
  private let onProblem: @Sendable (FileProblem) -> Void

  private var originalPath: String?
  private var sheet = Sheet()
  /// What a new log starts from. It is let go at the first change.
  private var baseline: [Item] = []
  private var hasChanges = false
  /// The stroke in progress, for a new log to repeat.
  private var liveRecords: [UInt8] = []

  private var file: LockedFile?
  private var size: Int = 0
  private var sizeLimit: Int = .max
  /// The part of the baseline that `file` still lacks.
  private var backlog: ArraySlice<Item>?
  /// Oldest first.
  private var earlierLogs: [String] = []
  /// Set while `file` misses some edit: how many more to let pass before starting afresh.
  private var editsBeforeRetry: Int?
  private var nextRetryGap: Int = 0

  init(folder: String?, calls: DiskCalls, onProblem: @escaping @Sendable (FileProblem) -> Void) {
    (self.folder, self.calls, self.onProblem) = (folder, calls, onProblem)
    syncer = LogSyncer(onProblem: onProblem)
  }

  var hasBacklog: Bool { backlog != nil }

  /// Whether the next edit should bring the whole drawing along.
  var wantsDrawing: Bool { editsBeforeRetry.map { $0 <= 0 } ?? (size > sizeLimit) }

  mutating func markSaved(_ drawing: Drawing, path: String?) {
    removeLogs()
    (originalPath, sheet, baseline, hasChanges) = (path, drawing.sheet, drawing.items, false)
    (editsBeforeRetry, nextRetryGap) = (nil, 0)
  }

  mutating func record(_ edit: Edit, result: Drawing?) {
    editsBeforeRetry? -= 1
    let record = LogRecord.edit(
      removed: edit.removed.map(\.id), added: edit.added, paper: edit.paper?.new)
    if editsBeforeRetry == nil { write(record.bytes) }
    noteChange()
    if let result, wantsDrawing { restart(from: result) }
  }

  mutating func recordWhole(_ drawing: Drawing, replacing work: UnsavedWork?) {
    if let work {
      // Its logs go last, as the ones that hold this drawing until the new log does.
      retireFile()
      (originalPath, earlierLogs) = (work.originalPath, earlierLogs + work.logs)
    }
    restart(from: drawing)
  }

  mutating func beginStroke(pen: Pen, transform: Transform) {
    liveRecords = LogRecord.strokeStart(pen, transform).bytes
    if file != nil { write(liveRecords) }
  }

  mutating func append(_ samples: ArraySlice<Sample>) {
    guard !samples.isEmpty, !liveRecords.isEmpty else { return }
    let bytes = LogRecord.samples(Array(samples)).bytes
    write(bytes)
    liveRecords += bytes
  }

  mutating func endStroke() {
    liveRecords = []
    guard hasChanges else { return removeLogs() }
    write(LogRecord.strokeEnd.bytes)
  }

  mutating func writeSomeBacklog() {
    guard hasBacklog else { return }
    write(nextBaselinePart())
    if !hasBacklog { requestSync() }
  }

  /// Blocks until everything so far is on the disk, and tells whether it is.
  mutating func flush() -> Bool {
    while hasBacklog { writeSomeBacklog() }
    requestSync()
    return syncer.wait() && editsBeforeRetry == nil
  }

  /// Lets go of the log. What was flushed stays for the next launch, unless it is `discarded`.
  mutating func close(discarded: Bool) {
    if discarded { removeLogs() }
    retireFile()
    (baseline, hasChanges, liveRecords, editsBeforeRetry) = ([], true, [], 0)
  }

  private mutating func restart(from drawing: Drawing) {
    // The old log stays locked until the new one names it.
    let old = file
    retireFile()
    (sheet, baseline, editsBeforeRetry) = (drawing.sheet, drawing.items, nil)
    write([])
    file = file ?? old
    noteChange()
  }

  private mutating func noteChange() {
    (baseline, hasChanges) = ([], true)
    requestSync()
  }

  /// Starts the log if these are its first records.
  private mutating func write(_ records: [UInt8]) {
    guard editsBeforeRetry == nil else { return }
    do {
      if let file { try file.append(records) } else { try open(with: records) }
      size += records.count
      if !hasBacklog, sizeLimit == .max { sizeLimit = 2 * size + Self.slack }
    } catch {
      // Each retry copies the whole drawing, so they come ever more seldom.
      (backlog, editsBeforeRetry, nextRetryGap) = (nil, nextRetryGap, 2 * nextRetryGap + 1)
      onProblem(error)
    }
  }

  private mutating func open(with records: [UInt8]) throws(FileProblem) {
    guard let folder else {
      throw FileProblem(file: "~/.local/state", cause: "neither HOME nor XDG_STATE_HOME is set")
    }
    try makeFolder(folder)
    let opened = try LockedFile(in: folder, extension: LogRecord.fileExtension, calls: calls)
    let origin = LogOrigin(path: originalPath, predecessor: earlierLogs.last?.fileName)
    backlog = baseline[...]
    var head = LogRecord.formatLine.bytes + LogRecord.origin(origin).bytes
    head += LogRecord.sheet(sheet).bytes + nextBaselinePart() + liveRecords
    do {
      try opened.append(head + records)
    } catch {
      try? removeFile(opened.path)
      throw error
    }
    (file, size, sizeLimit) = (opened, head.count, .max)
  }

  private mutating func nextBaselinePart() -> [UInt8] {
    let rest = backlog ?? []
    var samples = 0
    let part = rest.prefix { item in
      defer { samples += item.stroke?.samples.count ?? Self.samplesInPart / 100 }
      return samples < Self.samplesInPart
    }
    backlog = part.count < rest.count ? rest[part.endIndex...] : nil
    return LogRecord.baseline(Array(part), isLast: backlog == nil).bytes
  }

  private func requestSync() {
    guard let file, editsBeforeRetry == nil else { return }
    syncer.request(LogSyncer.Job(file: file, obsolete: hasBacklog ? [] : earlierLogs))
  }

  private mutating func retireFile() {
    if let file, !earlierLogs.contains(file.path) { earlierLogs.append(file.path) }
    (file, backlog, size) = (nil, nil, 0)
  }

  private mutating func removeLogs() {
    for path in earlierLogs + [file?.path].compactMap({ $0 }) { try? removeFile(path) }
    (file, backlog, size, earlierLogs) = (nil, nil, 0, [])
  }
}
