import Document
import Formats
import Foundation
import Ink
import Lab
import POSIXKit
import TestSupport
import Testing

struct RecoveryTests {
  let folder: TemporaryFolder
  let window: LoggedWindow

  init() throws {
    folder = try TemporaryFolder()
    window = LoggedWindow(folder: folder)
  }

  @Test func theStoredSampleIsRecovered() throws {
    try replaceFile(folder["a.log"], with: contents(of: samplePath("recovery-1.log")))
    var result = try folder.recovered()
    #expect(folder.unsavedWork[0].originalPath == "/forms/lease.nibline")
    #expect(result.samples.last == line(at: 9).stroke?.samples)
    result.drawing.apply(Edit(removed: result.drawing.items(withIDs: [Item.ID(3)])))
    #expect(result.drawing.matches(storedSampleDrawing()) && result.warnings == [])
  }

  @Test func theSecondStoredSampleIsRecovered() throws {
    try replaceFile(folder["a.log"], with: contents(of: samplePath("recovery-2.log")))
    var result = try folder.recovered()
    #expect(folder.unsavedWork[0].originalPath == "/forms/lease.nibline")
    #expect(result.samples.last == line(at: 9).stroke?.samples)
    let piece = try #require(result.strokes.dropLast().last)
    #expect(piece.excerpt?.span == 0...520.5 && piece.segmentCount == 521)
    result.drawing.apply(Edit(removed: result.drawing.items.suffix(2)))
    #expect(result.drawing.matches(secondSampleDrawing()) && result.warnings == [])
  }

  @Test func theThirdStoredSampleIsRecovered() throws {
    try replaceFile(folder["a.log"], with: contents(of: samplePath("recovery-3.log")))
    let result = try folder.recovered()
    #expect(result.drawing.matches(thirdSampleDrawing()) && result.warnings == [])
  }

  @Test(arguments: 1...5 as ClosedRange<UInt64>) func anyEditsComeBackExactly(seed: UInt64) throws {
    var random = SeededGenerator(seed: seed)
    window.open(Drawing(items: (0..<3).map { _ in random.item() }), path: "/gone/plan.nibline")
    var last = Edit()
    for _ in 0..<20 {
      let some = window.drawing.items.filter { _ in random.next() % 4 == 0 }
      last =
        switch random.next() % 8 {
        case 0: last.inverse
        case 1: Edit(removed: some)
        case 2: Edit(removed: some, added: some.map { $0.applying(Transform(scale: 1.5)) })
        case 3: Edit(paper: (window.drawing.paper, Paper.allCases[Int(random.next() % 4)]))
        case 4: Edit(removed: some, added: some.map { $0.recolored(.white) })
        case 5:
          window.drawing.edit(
            settingField: "f\(random.next() % 2)", to: some.first.map { "\($0.id.number)" })
        default: Edit(added: [window.drawing.identified(random.item())])
        }
      window.apply(last)
    }
    window.log.close()
    #expect(try folder.recovered().drawing.matches(window.drawing))
    #expect(try permissions(of: folder[folder.names[0]]) == 0o600)
  }

  @Test func aRestingPenIsWrittenUnasked() throws {
    let stroke = line(at: 1, samples: 5).applying(Transform(scale: 2))
    window.begin(stroke)
    try folder.waitForKill { $0.samples.first?.count == 5 }
    window.log.append([Sample(x: 50, y: 1, time: 200)])
    try folder.waitForKill { $0.samples.first?.count == 6 }
    #expect(try folder.afterKill().recovered().drawing.items[0].transform == stroke.transform)
  }

  @Test func samplesAreWrittenInBatches() {
    let writes = Tally<String>()
    let window = LoggedWindow(
      folder: folder,
      calls: DiskCalls {
        writes.add($0)
        return nil
      })
    window.log.beginStroke(pen: Pen(), transform: .identity)
    for index in 0..<5000 { window.log.append([Sample(x: 1, y: 1, time: Double(index))]) }
    #expect(window.log.flush())
    #expect(writes.all.count < 500)
  }

  @Test func aLogCutAtAnyByteGivesTheLastWholeStep() throws {
    var steps: [(size: Int, drawing: Drawing)] = []
    func step(_ action: () -> Void, showing extra: Item? = nil) throws {
      action()
      #expect(window.log.flush())
      var shown = window.drawing
      if let extra { shown.apply(Edit(added: [shown.identified(extra)])) }
      steps.append((try contents(of: folder[folder.names[0]]).count, shown))
    }
    try step { window.log.recordWhole(window.drawing) }
    for y in [1.0, 2] {
      try step({ window.begin(line(at: y)) }, showing: line(at: y))
      try step { window.add(line(at: y)) }
      try step { window.log.endStroke() }
    }
    try step { window.apply(Edit(removed: [window.drawing.items[0]])) }
    try step({ window.begin(line(at: 3)) }, showing: line(at: 3))
    try step { window.log.endStroke() }

    let bytes = try contents(of: folder[folder.names[0]])
    for size in 0...bytes.count {
      let expected = steps.last { $0.size <= size }?.drawing ?? Drawing()
      let result = try LogReplay(Array(bytes[..<size]), file: "log").result
      #expect(result.drawing.matches(expected) && result.warnings == [], "cut at \(size)")
    }
  }

  @Test func aDamagedRecordCostsOnlyItself() throws {
    window.log.recordWhole(window.drawing)
    window.add(line(at: 1))
    #expect(window.log.flush())
    let end = try contents(of: folder[folder.names[0]]).count
    let second = window.add(line(at: 2))
    window.log.close()
    var bytes = try contents(of: folder[folder.names[0]]) + [UInt8](repeating: 0, count: 99)
    bytes[end - 9] ^= 1
    let result = try LogReplay(bytes, file: "log").result
    #expect(result.drawing.items == [second] && result.warns("checksum") && !result.isWhole)
  }

  @Test(arguments: ["recovery-1.log", "recovery-2.log"])
  func noChangedByteLetsALogPassForWhole(name: String) throws {
    let bytes = try contents(of: samplePath(name))
    for index in bytes.indices.prefix(700) {
      var changed = bytes
      changed[index] ^= 0x40
      #expect((try? LogReplay(changed, file: "log"))?.result.isWhole != true, "byte \(index)")
    }
  }

  @Test func theLogGoesWhenTheWorkIsSavedOrDiscarded() {
    window.open(Drawing(items: [line(at: 1)]))
    window.begin(line(at: 2))
    window.log.endStroke()
    #expect(window.log.flush() && folder.names == [])
    window.draw(line(at: 3))
    #expect(window.log.flush() && folder.names.count == 1)
    window.open(window.drawing)
    #expect(window.log.flush() && folder.names == [])
    window.draw(line(at: 4))
    window.log.discard()
    #expect(folder.names == [])
  }

  @Test func savingInMidStrokeKeepsTheStroke() throws {
    window.draw(line(at: 1))
    window.begin(line(at: 2))
    window.open(window.drawing, path: "/new.nibline")
    #expect(window.log.flush())
    #expect(try folder.afterKill().recovered().samples.map(\.count) == [3, 3])
    window.log.append([Sample(x: 50, y: 2, time: 300)])
    window.log.close()
    #expect(try folder.recovered().samples.map(\.count) == [3, 4])
    #expect(folder.unsavedWork[0].originalPath == "/new.nibline")
  }

  @Test func aSaveThatLaterEditsOutranStillGivesTheLogItsPath() throws {
    window.open(Drawing(), path: "/old.nibline")
    window.draw(line(at: 1))
    window.begin(line(at: 2))
    window.log.recordWhole(window.drawing, path: "/new.nibline")
    window.log.close()
    #expect(try folder.recovered().samples.map(\.count) == [3, 3] && folder.names.count == 1)
    #expect(folder.unsavedWork[0].originalPath == "/new.nibline")
  }

  @Test func aRunningWindowKeepsItsLog() throws {
    let other = LoggedWindow(folder: folder)
    window.draw(line(at: 1))
    other.draw(line(at: 2))
    #expect(window.log.flush() && other.log.flush())
    #expect(folder.names.count == 2 && folder.unsavedWork.isEmpty)
    other.log.close()
    #expect(try folder.recovered().drawing.matches(other.drawing))
  }

  @Test func litterGoesButANewerLogIsLeftAlone() throws {
    try replaceFile(folder["torn.log"], with: Array("Nibline reco".utf8))
    try replaceFile(folder["new.log"], with: Array("Nibline recovery 4\n".utf8))
    var skipped: [String] = []
    #expect(UnsavedWork.all(in: folder.path) { skipped.append($0.cause) }.isEmpty)
    #expect(skipped == ["saved by a newer Nibline, in recovery format 4; this one reads up to 3"])
    #expect(folder.names == ["new.log"])
  }

  @Test func theLogStaysBounded() throws {
    var largest = 0
    for seed in 0..<30 as Range<UInt64> {
      let picture = window.drawing.identified(noise(side: 128, seed: seed))
      window.apply(Edit(removed: window.drawing.items, added: [picture]))
      #expect(window.log.flush() && folder.names.count == 1)
      largest = max(largest, FileStamp(path: folder[folder.names[0]])?.size ?? .max)
    }
    window.log.close()
    #expect(largest < 1_400_000)
    #expect(try folder.recovered().drawing.matches(window.drawing))
  }
}
