import Document
import POSIXKit
import Synchronization

/// One log on the disk, which is only ever appended to. Several threads may write to it at once.
final class LogFile: Sendable {
  private struct State {
    /// Records that go out with the next write.
    var buffer: [UInt8] = []
    var size: Int = 0
    /// The size at the end of the baseline, once that is written.
    var baselineSize: Int?
    var isAbandoned = false
    /// A write failed, so any more would follow half a record.
    var isBroken = false
    /// Something was left out, or may not have reached the disk.
    var isUnsure = false
    var hasSynced = false
  }

  /// A log is compacted once it is this much larger than twice its baseline.
  private static let slack: Int = 1 << 20
  private static let bufferSize: Int = 1 << 18
  private static let itemsInPart: Int = 512
  /// The most work, in samples, that may be done ahead of the pen's next record: a few milliseconds.
  private static let quickWork: Int = 30_000

  private let file: LockedFile
  /// The logs that this one takes over from, oldest first.
  private let earlierLogs: [String]
  private let contents = ContentTable(isForLog: true)
  private let state = Mutex(State())
  private let onProblem: @Sendable (FileProblem) -> Void

  /// Its first records go out with the first write.
  init(
    in folder: String, drawingPath: String?, sheet: Sheet, after earlierLogs: [String],
    calls: DiskCalls, onProblem: @escaping @Sendable (FileProblem) -> Void
  ) throws(FileProblem) {
    let origin = LogOrigin(path: drawingPath, predecessor: earlierLogs.last?.fileName)
    var head = LogRecord.formatLine.bytes + LogRecord.origin(origin).bytes
    do {
      head += try Record.bytes(of: sheet)
    } catch {
      throw error.problem(in: folder)
    }
    try makeFolder(folder)
    file = try LockedFile(in: folder, extension: LogRecord.fileExtension, calls: calls)
    self.earlierLogs = earlierLogs
    self.onProblem = onProblem
    state.withLock { $0.buffer = head }
  }

  var path: String { file.path }
  var isBroken: Bool { state.withLock { $0.isBroken } }
  /// Whether it holds all that it was given.
  var isSound: Bool { state.withLock { !$0.isBroken && !$0.isUnsure } }

  var isOvergrown: Bool {
    state.withLock { state in state.baselineSize.map { state.size > 2 * $0 + Self.slack } ?? false }
  }

  func isQuick(toWrite edit: Edit) -> Bool {
    edit.removed.count <= Self.quickWork && contents.canStore(edit.added, within: Self.quickWork)
  }

  func isQuick(toWrite baseline: Drawing) -> Bool {
    baseline.count <= Self.itemsInPart && contents.canStore(baseline.items, within: Self.quickWork)
  }

  /// Keeps `records` for the next write.
  func add(_ records: [UInt8]) { append(records, unlessSmallerThan: Self.bufferSize) }

  func write(_ records: [UInt8]) { append(records, unlessSmallerThan: 0) }

  /// The edit is one record, after its content, so it is in the log wholly or not at all.
  func write(_ edit: Edit, serial: Int) {
    let kept = edit.isInPlace ? nil : Set(edit.added.map(\.id))
    let removed = kept.map { kept in edit.removed.map(\.id).filter { !kept.contains($0) } }
    guard edit.added.count <= Limits.Saved.items else {
      return leaveOut(
        FormatError(moreThan: Limits.Saved.items, localized("items", context: "limit")))
    }
    let logged = LoggedEdit(
      serial: serial, removed: removed ?? [], added: store(edit.added[...]), paper: edit.paper?.new,
      fields: edit.fields.mapValues(\.new), crop: edit.crop.map(\.new))
    write(LogRecord.edit(logged).bytes)
  }

  func write(baseline: Drawing) {
    let items = baseline.items
    for start in stride(from: 0, to: items.count, by: Self.itemsInPart) {
      add(Record.bytes(of: store(items[start...].prefix(Self.itemsInPart))))
    }
    write(Record.endBytes)
    state.withLock { if !$0.isBroken, !$0.isAbandoned { $0.baselineSize = $0.size } }
  }

  /// Waits for the disk. Once the baseline is there, the earlier logs are no longer needed.
  func sync() {
    let before = state.withLock { (hasSynced: $0.hasSynced, isWhole: $0.baselineSize != nil) }
    do {
      try file.sync(includingName: !before.hasSynced)
      state.withLock { $0.hasSynced = true }
    } catch {
      // After one failure, Linux may drop the pages and report success the next time.
      state.withLock { $0.isUnsure = true }
      onProblem(error)
    }
    guard before.isWhole, isSound else { return }
    for path in earlierLogs { try? removeFile(path) }
  }

  /// Makes whatever is still to be written end quickly.
  func abandon() { state.withLock { $0.isAbandoned = true } }

  /// An item that could not be read back is left out, and costs only itself.
  private func store(_ items: ArraySlice<Item>) -> [StoredItem] {
    var stored: [StoredItem] = []
    for item in items where state.withLock({ !$0.isAbandoned && !$0.isBroken }) {
      do {
        stored.append(try contents.store(item, to: add).item)
      } catch {
        leaveOut(error)
      }
    }
    return stored
  }

  private func leaveOut(_ flaw: FormatError) {
    state.withLock { $0.isUnsure = true }
    onProblem(flaw.problem(in: path))
  }

  private func append(_ records: [UInt8], unlessSmallerThan least: Int) {
    do throws(FileProblem) {
      try state.withLock { state throws(FileProblem) in
        guard !state.isBroken, !state.isAbandoned else { return }
        state.buffer += records
        guard state.buffer.count >= least else { return }
        let bytes = exchange(&state.buffer, with: [])
        state.size += bytes.count
        state.isBroken = true
        guard state.size <= Limits.logSize else {
          throw FileProblem(
            file: path, cause: localized("over the limit of \(sizeText(Limits.logSize))"))
        }
        try file.append(bytes)
        state.isBroken = false
      }
    } catch {
      onProblem(error)
    }
  }
}
