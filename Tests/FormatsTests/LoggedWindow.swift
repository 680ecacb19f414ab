import Document
import Formats
import Foundation
import Ink
import POSIXKit
import TestSupport
import Testing

/// Uses a recovery log as the window does.
final class LoggedWindow {
  let folder: TemporaryFolder
  let log: RecoveryLog
  let problems = Tally<String>()
  var drawing = Drawing()

  init(folder: TemporaryFolder, calls: DiskCalls = DiskCalls()) {
    self.folder = folder
    log = RecoveryLog(folder: folder.path, calls: calls) { [problems] in problems.add($0) }
  }

  func apply(_ edit: Edit) {
    drawing.apply(edit)
    log.record(edit, result: drawing)
  }

  @discardableResult func add(_ item: Item) -> Item {
    let item = drawing.identified(item)
    apply(Edit(added: [item]))
    return item
  }

  /// Leaves the pen down.
  func begin(_ item: Item) {
    guard let stroke = item.stroke else { return }
    log.beginStroke(pen: stroke.pen, transform: item.transform)
    log.append(stroke.samples)
  }

  func draw(_ item: Item) {
    begin(item)
    add(item)
    log.endStroke()
  }

  func open(_ drawing: Drawing, path: String? = nil) {
    self.drawing = drawing
    log.markSaved(drawing, path: path)
  }
}

extension TemporaryFolder {
  var unsavedWork: [UnsavedWork] { UnsavedWork.all(in: path) }

  /// The folder as a kill would leave it now: the same files, and no locks.
  func afterKill() throws -> TemporaryFolder {
    let copy = try TemporaryFolder()
    // A file that goes while it is copied has just been superseded, so start again.
    while !names.allSatisfy({
      (try? FileManager.default.copyItem(atPath: self[$0], toPath: copy[$0])) != nil
    }) {
      for name in copy.names { try removeFile(copy[name]) }
    }
    return copy
  }

  /// Waits until a kill would leave what `isExpected`. The limit only turns a hang into a failure.
  func waitForKill(toLeave isExpected: (ReadResult) -> Bool) throws {
    for _ in 0..<12_000 {
      let copy = try afterKill()
      defer { withExtendedLifetime(copy) {} }
      if let work = copy.unsavedWork.first, isExpected(try work.load()) { return }
      usleep(5000)
    }
    Issue.record("The log never held what was expected")
  }

  /// The one drawing that is on offer.
  func recovered() throws -> ReadResult {
    try #require(unsavedWork.count == 1)
    return try unsavedWork[0].load()
  }
}
