import Document
import Formats
import Foundation
import Ink
import POSIXKit
import TestSupport
import Testing

struct RecoveryFaultTests {
  let folder: TemporaryFolder
  /// Enough items for a baseline in several parts.
  let large = Drawing(items: (0..<600).map { noise(side: 1, seed: $0) })
  let kills = Tally<TemporaryFolder>()

  init() throws { folder = try TemporaryFolder() }

  /// A window whose folder is copied before each write and sync.
  private func watchedWindow() -> LoggedWindow {
    let calls = DiskCalls { [folder, kills] _ in
      if let copy = try? folder.afterKill() { kills.add(copy) }
      return nil
    }
    return LoggedWindow(folder: folder, calls: calls)
  }

  @Test func noMomentOfAdoptionLosesTheWork() throws {
    let crashed = LoggedWindow(folder: folder)
    crashed.open(large, path: "/gone/plan.nibline")
    crashed.draw(line(at: 1))
    crashed.begin(line(at: 2))
    crashed.log.close()
    let work = folder.unsavedWork[0]
    let old = folder.names
    let loaded = try work.load()
    let drawing = loaded.drawing
    #expect(drawing.count == 602)

    let window = watchedWindow()
    window.log.adopt(loaded, from: work)
    #expect(window.log.flush())
    #expect(folder.names.count == 1 && folder.names != old && kills.all.count >= 3)
    for state in try kills.all + [folder.afterKill()] {
      #expect(try state.recovered().drawing.matches(drawing))
      #expect(state.unsavedWork[0].originalPath == "/gone/plan.nibline")
      state.unsavedWork[0].discard()
      #expect(state.names == [])
    }
  }

  @Test func theFirstEditOfALargeDrawingIsSafeBeforeTheRestIsCopied() throws {
    let documents = try TemporaryFolder()
    try replaceFile(documents["plan.nibline"], with: FileFormat.nibline.bytes(of: large))
    let window = watchedWindow()
    window.open(large, path: documents["plan.nibline"])
    window.apply(Edit(removed: [large.items[599]], added: [window.drawing.identified(line(at: 1))]))
    #expect(window.log.flush())
    let results = try kills.all.dropFirst().map { try $0.recovered() }
    #expect(results.allSatisfy { $0.drawing.matches(window.drawing) })
    #expect(results[0].warns("comes from this file"))

    try removeFile(documents["plan.nibline"])
    let final = try folder.afterKill().recovered()
    #expect(final.drawing.matches(window.drawing) && final.warnings == [])
  }

  @Test(arguments: 0..<10) func aFailedWriteIsReportedOnceAndMadeGood(failing: Int) throws {
    let writes = Tally<String>()
    let calls = DiskCalls(writeSize: 60) {
      $0 == "write" && writes.add($0) == failing ? ENOSPC : nil
    }
    let window = LoggedWindow(folder: folder, calls: calls)
    for y in 1...5 {
      window.draw(line(at: Double(y)))
      window.log.flush()
    }
    window.log.close()
    #expect(try folder.recovered().drawing.matches(window.drawing) && folder.names.count == 1)
    #expect(window.problems.all.count == 1 && window.problems.all[0].hasSuffix("left on device"))
  }

  @Test(arguments: ["write", "sync"]) func recoveredWorkStaysIfTheNewLogFails(call: String) throws {
    let crashed = LoggedWindow(folder: folder)
    crashed.draw(line(at: 1))
    crashed.log.close()
    let old = folder.names[0]
    let window = LoggedWindow(folder: folder, calls: DiskCalls { $0 == call ? EIO : nil })
    window.log.adopt(try folder.recovered(), from: folder.unsavedWork[0])
    #expect(!window.log.flush())
    window.log.close()
    #expect(folder.names.contains(old) && window.problems.all.count == 1)
    #expect(try folder.recovered().drawing.matches(crashed.drawing))
  }

  @Test(arguments: [nil, "/dev/null/state"]) func withNowhereToWriteItSaysSoOnce(path: String?) {
    let problems = Tally<String>()
    let log = RecoveryLog(folder: path) { problems.add($0) }
    for _ in 0..<5 {
      log.record(Edit(added: [line(at: 1)]), result: Drawing())
      #expect(!log.flush())
    }
    #expect(problems.all.count == 1 && !log.close())
  }

  @Test func closingTellsWhetherTheWorkIsOnTheDisk() throws {
    let isFull = Monitor(true)
    let calls = DiskCalls { _ in isFull.withLock { $0 } ? ENOSPC : nil }
    let lost = LoggedWindow(folder: folder, calls: calls)
    lost.draw(line(at: 1))
    #expect(!lost.log.close() && folder.names == [])

    let lucky = LoggedWindow(folder: folder, calls: calls)
    lucky.draw(line(at: 1))
    #expect(!lucky.log.flush())
    isFull.withLock { $0 = false }
    #expect(lucky.log.close())
    #expect(try folder.recovered().drawing.matches(lucky.drawing))
  }

  @Test func aLogThatWasOnlyPartlyReadOutlivesItsAdoption() throws {
    var bytes = try contents(of: samplePath("recovery-2.log"))
    bytes[bytes.count / 2] ^= 1
    try replaceFile(folder["damaged.log"], with: bytes)
    let window = LoggedWindow(folder: folder)
    window.log.adopt(try folder.recovered(), from: folder.unsavedWork[0])
    #expect(window.log.flush() && folder.names.count == 2)
    window.log.discard()
    #expect(folder.names == ["damaged.log"])
  }

  @Test func whatCouldNotBeReadBackIsLeftOutAndReported() throws {
    let window = LoggedWindow(folder: folder)
    let good = window.drawing.identified(line(at: 1))
    let bad = window.drawing.identified(line(at: 2).applying(Transform(scale: 1e7)))
    window.apply(Edit(added: [good, bad]))
    #expect(!window.log.close() && window.problems.all[0].hasSuffix("a million times"))
    let result = try folder.recovered()
    #expect(result.drawing.items == [good] && result.warnings == [])
  }

  @Test func aStuckSyncHoldsUpNeitherThePenNorTheWrites() throws {
    let gate = Monitor(false)
    let calls = DiskCalls { call in
      if call == "sync" { gate.wait { $0 } }
      return nil
    }
    let window = LoggedWindow(folder: folder, calls: calls)
    defer {
      gate.withLock { $0 = true }
      gate.notify()
      window.log.close()
    }
    for count in 1...3 {
      window.add(line(at: Double(count)))
      try folder.waitForKill { $0.drawing.count == count }
    }
    #expect(try folder.afterKill().recovered().drawing.matches(window.drawing))
  }
}
