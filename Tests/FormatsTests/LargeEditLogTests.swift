import CairoKit
import Document
import Formats
import Foundation
import Ink
import POSIXKit
import Shapes
import TestSupport
import Testing

struct LargeEditLogTests {
  let folder: TemporaryFolder
  let window: LoggedWindow
  let left = Transform(offset: Point(x: -1, y: 0))

  init() throws {
    folder = try TemporaryFolder()
    window = LoggedWindow(folder: folder)
  }

  /// How many bytes `edit` adds to the log.
  private func cost(of edit: Edit) -> Int {
    func size() -> Int {
      #expect(window.log.flush() && folder.names.count == 1)
      return FileStamp(path: folder[folder.names[0]])?.size ?? 0
    }
    let before = size()
    window.apply(edit)
    return size() - before
  }

  private func expectRecovery() throws {
    #expect(window.log.close())
    let result = try folder.recovered()
    #expect(result.drawing.matches(window.drawing) && result.warnings == [] && result.isWhole)
  }

  @Test func movingRecolouringDuplicatingAndUndoingCostAFewBytesAnItem() throws {
    window.apply(Edit(added: window.drawing.identified((0..<1000).map { line(at: Double($0)) })))
    let changes: [(Item) -> Item] = [
      { $0.applying(left) }, { $0.applying(Transform(scale: 1.1)) }, { $0.recolored(.white) },
    ]
    for change in changes {
      let items = window.drawing.items
      #expect(cost(of: Edit(removed: items, added: items.map(change))) < 1100)
    }
    #expect(cost(of: Edit(added: window.drawing.identified(window.drawing.items))) < 1100)
    let clear = Edit(removed: window.drawing.items)
    #expect(cost(of: clear) < 2100 && cost(of: clear.inverse) < 2100)
    try expectRecovery()
  }

  /// Forty copies of these pixels would be past the limit on pictures.
  @Test func aScanOnFortyPagesIsLoggedOnceAndComesBack() throws {
    let scan = Picture(width: 1300, height: 1300, pixels: Array(repeating: 7, count: 1300 * 1300))
    let placed = window.add(Item(.group([Item(.picture(scan))])))
    let copies = (1..<40).map {
      placed.applying(Transform(offset: Point(x: 0, y: Double($0) * 808)))
    }
    #expect(cost(of: Edit(added: window.drawing.identified(copies))) < 40 * 16)
    window.draw(line(at: 1))
    try expectRecovery()
  }

  @Test func turningAPictureCostsOnlyItsTransform() throws {
    let scan = window.add(noise(side: 300, seed: 1))
    let turned = scan.applying(Affine(turning: 0.5, about: scan.bounds.center))
    #expect(cost(of: Edit(removed: [scan], added: [turned])) < 200)
    try expectRecovery()
  }

  @Test(arguments: [Retouch.Kind.hide, .crop])
  func hidingAndCroppingAreSafeBeforeThePixelsAreWrittenAgain(kind: Retouch.Kind) throws {
    let isSlow = Monitor(false)
    var calls = DiskCalls()
    calls.write = { [write = calls.write] descriptor, bytes in
      if bytes.count > 10_000 { isSlow.wait { !$0 } }
      return write(descriptor, bytes)
    }
    let window = LoggedWindow(folder: folder, calls: calls)
    let scan = noise(side: 700, seed: 1)
    window.add(Item(underlay: try #require(scan.picture), centeredAt: .zero))
    #expect(window.log.flush())
    isSlow.withLock { $0 = true }
    window.apply(window.drawing.edit(kind, Rect(width: 200, height: 200)))
    #expect(window.drawing.items[0].picture?.pixels != scan.picture?.pixels)
    try folder.waitForKill { $0.drawing.matches(window.drawing) }
    isSlow.withLock { $0 = false }
    isSlow.notify()
    #expect(window.log.close())
  }

  @Test func cuttingALongStrokeDoesNotCopyIt() throws {
    let long = window.add(line(at: 0, samples: 3000))
    let sweep = Sweep(from: Point(x: 7000, y: 0), to: Point(x: 7000, y: 0), radius: 8)
    let pieces = window.drawing.identified(sweep.remains(of: long))
    #expect(pieces.count == 2 && cost(of: Edit(removed: [long], added: pieces)) < 200)
    try expectRecovery()
  }

  @Test func thePenOvertakesLargeEdits() throws {
    // Nothing is written until all of it has been asked for.
    let gate = Monitor(false)
    var calls = DiskCalls()
    calls.write = { [write = calls.write] descriptor, bytes in
      gate.wait { $0 }
      return write(descriptor, bytes)
    }
    let window = LoggedWindow(folder: folder, calls: calls)
    let scan = window.add(noise(side: 700, seed: 1))
    window.draw(line(at: 1))
    window.apply(Edit(removed: [scan]))
    window.draw(line(at: 2))
    gate.withLock { $0 = true }
    gate.notify()
    #expect(window.log.close())

    let bytes = try contents(of: folder[folder.names[0]])
    #expect(try LogReplay(bytes, file: "log").result.drawing.matches(window.drawing))
    let killed = try LogReplay(Array(bytes[..<10_000]), file: "log").result
    #expect(killed.drawing.matches(window.drawing) && killed.isWhole)
    #expect(killed.warns("a large change in the last moments"))
  }

  @Test func aLongStrokeIsSafeWhileItsEditWaits() throws {
    let long = line(at: 1, samples: 16_000)
    window.draw(long)
    window.draw(line(at: 2))
    #expect(window.log.close())
    let bytes = try contents(of: folder[folder.names[0]])
    for size in [bytes.count, bytes.count - 30, bytes.count - 5000] {
      let counts = try LogReplay(Array(bytes[..<size]), file: "log").result.samples.map(\.count)
      #expect(counts.count(where: { $0 == 16_000 }) == 1)
    }
  }

  @Test func manyNudgesOfManyItemsComeBackExactly() throws {
    window.open(Drawing(items: (0..<700).map { line(at: Double($0)) }))
    var items = window.drawing.items
    for step in 0..<10 {
      let moved = items.map { $0.applying(left) }
      window.apply(Edit(removed: items, added: moved))
      items = moved
      if step % 4 == 0 { window.draw(line(at: Double(-step))) }
    }
    try expectRecovery()
  }
}
