import Document
import Formats
import Foundation
import POSIXKit
import TestSupport
import Testing

struct SavingTests {
  let folder: TemporaryFolder
  let path: String
  let old: [UInt8]
  let new: [UInt8]

  init() throws {
    folder = try TemporaryFolder()
    path = folder["plan.nibline"]
    old = try FileFormat.nibline.bytes(of: Drawing(items: [line(at: 1)]))
    new = try FileFormat.nibline.bytes(of: Drawing(items: (1...4).map { line(at: Double($0)) }))
    try replaceFile(path, with: old)
  }

  private func stepsOfASave() throws -> [String] {
    let steps = Tally<String>()
    let calls = DiskCalls(writeSize: 100) {
      steps.add($0)
      return nil
    }
    try replaceFile(folder["trial"], with: new, calls: calls)
    try removeFile(folder["trial"])
    return steps.all
  }

  @Test func theFileIsSyncedBeforeTheRenameAndTheFolderAfter() throws {
    let writes = Array(repeating: "write", count: (new.count + 99) / 100)
    #expect(try stepsOfASave() == writes + ["sync", "rename", "sync"])
  }

  /// The second step is the disk that fills after 100 bytes.
  @Test func failingEachStepInTurnIsReportedAndLeavesAWholeFile() throws {
    let steps = try stepsOfASave()
    for failing in steps.indices {
      let seen = Tally<String>()
      let calls = DiskCalls(writeSize: 100) { seen.add($0) == failing ? ENOSPC : nil }
      #expect(throws: FileProblem(file: path, cause: "no space left on device")) {
        try replaceFile(path, with: new, calls: calls)
      }
      #expect(try contents(of: path) == (failing == steps.count - 1 ? new : old))
      #expect(folder.names == ["plan.nibline"])
    }
  }

  @Test func aKillAtAnyStepLeavesTheOldOrTheNewDrawing() throws {
    let counts = Tally<Int?>()
    let calls = DiskCalls(writeSize: 100) { [path] _ in
      counts.add((try? readDrawing(at: path))?.drawing.count)
      return nil
    }
    try replaceFile(path, with: new, calls: calls)
    #expect(counts.all == Array(repeating: 1, count: try stepsOfASave().count - 1) + [4])
  }

  @Test func anInterruptedWriteIsRepeated() throws {
    let seen = Tally<String>()
    try replaceFile(path, with: new, calls: DiskCalls { seen.add($0) == 0 ? EINTR : nil })
    #expect(try contents(of: path) == new)
  }

  @Test func permissionsStayUnlessTheFileIsPrivate() throws {
    chmod(path, 0o664)
    try replaceFile(path, with: new)
    #expect(try permissions(of: path) == 0o664)
    try replaceFile(path, with: old, limit: .ownerOnly)
    #expect(try permissions(of: path) == 0o600)
  }

  @Test(arguments: ["plan.nibline", "not yet"]) func linksStayLinks(target: String) throws {
    symlink(target, folder["near"])
    symlink(folder["near"], folder["far"])
    try replaceFile(folder["far"], with: new)
    #expect(try contents(of: folder[target]) == new)
    #expect(try FileManager.default.destinationOfSymbolicLink(atPath: folder["near"]) == target)
  }

  @Test func whatCannotBeAFileIsRefusedByName() {
    symlink("loop", folder["loop"])
    let causes = [
      folder["loop"]: "too many levels of symbolic links", folder.path: "is a directory",
      folder["absent/a"]: "no such file or directory", "/dev/full": "no space left on device",
    ]
    for (path, cause) in causes {
      #expect(throws: FileProblem(file: path, cause: cause)) { try replaceFile(path, with: new) }
    }
  }

  @Test(.enabled(if: geteuid() != 0, "root may write anywhere"), arguments: [true, false])
  func aReadOnlyFileOrFolderIsLeftAlone(isFolder: Bool) throws {
    chmod(isFolder ? folder.path : path, 0o555)
    defer { chmod(folder.path, 0o700) }
    #expect(throws: FileProblem(file: path, cause: "permission denied")) {
      try replaceFile(path, with: new)
    }
    #expect(try contents(of: path) == old)
  }

  @Test func anOpenStreamIsWrittenToAndNotReplaced() throws {
    let descriptor = open(path, O_WRONLY | O_APPEND)
    defer { close(descriptor) }
    try replaceFile("/dev/fd/\(descriptor)", with: new)
    #expect(try contents(of: path) == old + new)
  }

  @Test func aStampChangesWithTheFile() throws {
    let before = try #require(FileStamp(path: path))
    #expect(FileStamp(path: path) == before)
    try replaceFile(path, with: old)
    #expect(FileStamp(path: path) != before)
    #expect(FileStamp(path: folder["absent"]) == nil)
  }

  @Test func aFilePastItsLimitIsNotRead() throws {
    #expect(try readFile(path, limit: old.count) == old)
    for path in [path, "/dev/zero"] {
      #expect(throws: FileProblem(file: path, cause: "larger than the limit of 9 bytes")) {
        try readFile(path, limit: 9)
      }
    }
  }
}
