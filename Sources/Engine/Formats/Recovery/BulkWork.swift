import Document

/// Something for a log that takes too long to be done ahead of the pen.
struct BulkWork: Sendable {
  enum Task: Sendable {
    case baseline(Drawing)
    case edit(Edit, serial: Int)
    /// The end of a stroke whose edit is itself waiting here.
    case penUp(stroke: Int)
  }

  let file: LogFile
  let task: Task

  /// Edits that follow one another on the same items, as from a repeating key, are written as one.
  func merged(with next: BulkWork) -> BulkWork? {
    guard file === next.file, case .edit(let first, let serial) = task,
      case .edit(let second, let nextSerial) = next.task, nextSerial == serial + 1,
      let edit = first.merged(with: second)
    else { return nil }
    return BulkWork(file: file, task: .edit(edit, serial: nextSerial))
  }

  func perform() {
    switch task {
    case .baseline(let drawing): file.write(baseline: drawing)
    case .edit(let edit, let serial): file.write(edit, serial: serial)
    case .penUp(let stroke): file.write(LogRecord.penUp(stroke: stroke).bytes)
    }
  }
}
