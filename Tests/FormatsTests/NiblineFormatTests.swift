import Document
import Formats
import Ink
import Lab
import POSIXKit
import Testing
import ZlibKit

struct NiblineFormatTests {
  private func reopened(_ drawing: Drawing) throws -> Drawing {
    try readDrawing(from: FileFormat.nibline.bytes(of: drawing), file: "in").drawing
  }

  /// The file with a checksum that suits whatever was done to it.
  private func resealed(_ bytes: [UInt8]) -> [UInt8] {
    let body = bytes.dropLast(4)
    return body + (0..<4).map { UInt8(truncatingIfNeeded: checksum(of: body) >> (8 * $0)) }
  }

  @Test func theStoredSampleOpensWithItsOwnCurves() throws {
    let result = try readDrawing(at: samplePath("drawing-1.nibline"))
    #expect(result.drawing.matches(storedSampleDrawing()))
    #expect(result.warnings == [])
  }

  @Test(arguments: 0..<20 as Range<UInt64>) func everyDrawingComesBackExactly(seed: UInt64) throws {
    var random = SeededGenerator(seed: seed)
    let pages = (0...seed % 3).map { Rect(width: 595.276 + Double($0), height: 841.89) }
    var drawing = Drawing(
      items: (0..<seed).map { _ in random.item() }, paper: Paper.allCases[Int(seed % 4)],
      backdrop: seed % 2 == 0 ? nil : Backdrop(path: "/a/é.pdf", pageSizes: pages))
    drawing.apply(Edit(removed: drawing.items(withIDs: [Item.ID(2)])))
    drawing.apply(Edit(added: [drawing.identified(random.item(), level: 1)]))
    #expect(try reopened(drawing).matches(drawing))
  }

  @Test func aTabletSampleAndItsCurveTakeUnderTwentyBytes() throws {
    let path = TestShape.loops.path(in: Rect(width: 400, height: 200)).prefix(300)
    let samples = path.enumerated().map { index, sample in
      Sample(position: (sample.position * 10).rounded / 10, time: Double(index * 5), pressure: 0.5)
    }
    let stroke = Stroke(samples: samples, pen: Pen(smoothing: .hermite))
    let bytes = try FileFormat.nibline.bytes(of: Drawing(items: [Item(.stroke(stroke))]))
    #expect(bytes.count < 20 * samples.count)
  }

  @Test func aNewerVersionIsRefusedByName() {
    #expect(
      refusal("Nibline drawing 12\nanything".utf8, as: "a.nibline")
        == "a.nibline: saved by a newer Nibline, in drawing format 12; this one reads up to 3")
  }

  @Test func theSecondStoredSampleOpens() throws {
    let result = try readDrawing(at: samplePath("drawing-2.nibline"))
    #expect(result.drawing.matches(secondSampleDrawing()))
    #expect(result.warnings == [] && result.isWhole)
  }

  @Test func theThirdStoredSampleOpens() throws {
    let result = try readDrawing(at: samplePath("drawing-3.nibline"))
    #expect(result.drawing.matches(thirdSampleDrawing()) && result.warnings == [] && result.isWhole)
    #expect(result.drawing.items.count { $0.picture?.uncropped != nil } == 1)
  }

  @Test(arguments: ["drawing-1.nibline", "drawing-2.nibline"])
  func aCutFileGivesItsWholeItemsAndItsDocument(name: String) throws {
    let bytes = try contents(of: samplePath(name))
    let whole = try readDrawing(from: bytes, file: "in").drawing
    var counts: [Int] = []
    for size in bytes.indices {
      guard let cut = try? readDrawing(from: Array(bytes[..<size]), file: "a.nibline") else {
        #expect(counts == [] && refusal(bytes[..<size], as: "a.nibline").hasPrefix("a.nibline: "))
        continue
      }
      #expect(cut.warns("a.nibline: the file is cut short") && !cut.isWhole)
      #expect(whole.items.starts(with: cut.drawing.items) && cut.drawing.backdrop == whole.backdrop)
      counts.append(cut.drawing.count)
    }
    #expect(counts == counts.sorted() && Set(counts) == Set(0...whole.count))
  }

  @Test(arguments: ["drawing-1.nibline", "drawing-2.nibline"])
  func noChangedByteGoesUnnoticedOrChangesInk(name: String) throws {
    let bytes = try contents(of: samplePath(name))
    let whole = try readDrawing(from: bytes, file: "in").drawing
    for index in bytes.indices {
      var changed = bytes
      changed[index] ^= 0x10
      guard let result = try? readDrawing(from: changed, file: "in") else { continue }
      #expect(!result.isWhole && result.warnings.count == 1)
      #expect(result.drawing.items.allSatisfy { whole[$0.id]?.transform == $0.transform })
      #expect(result.strokes.allSatisfy(whole.items.map(\.stroke).contains))
    }
  }

  @Test func damageCostsOnlyTheItemThatItHits() throws {
    var bytes = try FileFormat.nibline.bytes(
      of: Drawing(items: (1...9).map { line(at: Double($0)) }))
    bytes[bytes.count / 2] ^= 1
    let result = try readDrawing(from: bytes, file: "in")
    #expect(result.warnings == ["in: the file is damaged; 8 of its 9 items could be read"])
  }

  @Test func contentIsStoredOnceHoweverOftenItIsPlaced() throws {
    func signature() -> Item {
      Item(.group([noise(side: 64, seed: 1), line(at: 1, samples: 200)]))
    }
    let once = signature()
    let copies = (0..<40).map { page in
      // Half of them are the same signature, loaded again.
      (page % 2 == 0 ? once : signature()).applying(Transform(offset: Point(x: 0, y: Double(page))))
        .recolored(Color(hex: UInt32(page)))
    }
    let size = try FileFormat.nibline.bytes(of: Drawing(items: [once])).count
    #expect(try FileFormat.nibline.bytes(of: Drawing(items: copies)).count < size + 40 * 32)
    let items = try reopened(Drawing(items: copies)).items
    #expect(
      items == Drawing(items: copies).items && items.allSatisfy { $0.shared === items[0].shared })
  }

  @Test func erasedInkIsNotInTheFile() throws {
    let long = line(at: 0, samples: 2000)
    let sweep = Sweep(from: Point(x: 5000, y: 0), to: Point(x: 10_000, y: 0), radius: 5)
    let left = Drawing(items: sweep.remains(of: long))
    #expect(left.items[0].stroke?.excerpt != nil)
    let stroke = try #require(try reopened(left).items[0].stroke)
    #expect(stroke == left.items[0].stroke && stroke.excerpt == nil && stroke.samples.count == 1000)
  }

  @Test func readingAndWritingReportProgressAndCanBeCancelled() throws {
    let bytes = try contents(of: samplePath("drawing-2.nibline"))
    let progress = POSIXKit.Progress()
    let read = try #require(FileFormat.nibline.read)
    let drawing = try read(bytes, "in", Pen(), progress).drawing
    #expect(progress.fraction == 1)
    progress.cancel()
    #expect(throws: FileProblem.self) { try read(bytes, "in", Pen(), progress) }
    #expect(throws: Cancelled.self) {
      try FileFormat.nibline.bytes(of: drawing, file: "out", progress: progress)
    }
  }

  @Test func whateverPassesTheChecksumIsRefusedOrCanBeSavedAgain() throws {
    let bytes = try contents(of: samplePath("drawing-1.nibline"))
    var opened = 0
    for (index, value) in bytes.indices.flatMap({ [($0, 0), ($0, 0x7F), ($0, 0xFF)] }) {
      var changed = bytes
      changed[index] = UInt8(value)
      guard let result = try? readDrawing(from: resealed(changed), file: "in") else { continue }
      #expect(try reopened(result.drawing).matches(result.drawing))
      opened += 1
    }
    #expect(opened > 0)
  }

  @Test func tooManySamplesAreRefusedFromTheHeader() throws {
    var bytes = try contents(of: samplePath("drawing-1.nibline"))
    bytes["Nibline drawing 1\n".utf8.count + 3] = 2
    #expect(refusal(resealed(bytes)) == "in: more than the limit of 20,000,000 samples")
  }

  @Test func whatCouldNotBeOpenedIsNotSaved() {
    let nested = (0...Limits.nesting).reduce(line(at: 0)) { inner, _ in Item(.group([inner])) }
    let doubled = (0..<21).reduce(line(at: 0)) { inner, _ in Item(.group([inner, inner])) }
    let causes = [
      (doubled, "2,000,000 items"),
      (nested, "64 levels of nesting"),
      (line(at: 0).applying(Transform(scale: 1e7)), "a million times"),
      (line(at: 0).applying(Transform(offset: Point(x: 2e9, y: 0))), "±1,000,000,000"),
    ]
    for (item, cause) in causes {
      let error = #expect(throws: FileProblem.self) {
        try FileFormat.nibline.bytes(of: Drawing(items: [item]))
      }
      #expect(error?.cause.hasSuffix(cause) == true)
    }
  }

  @Test func itemsWithNoInkAreLeftOut() throws {
    let bare = Stroke(samples: [], pen: Pen(), curve: Curve(segments: []))
    let empty = Item(.group([Item(.stroke(bare)), Item(.group([]))]))
    #expect(try reopened(Drawing(items: [empty, line(at: 1)])).items.map(\.id.number) == [2])
  }
}
