import Document
import Formats
import Ink
import Lab
import POSIXKit
import Testing
import ZlibKit

/// What Samples/drawing-1.nibline and Samples/recovery-1.log hold. It never changes.
func storedSampleDrawing() -> Drawing {
  let samples = [
    Sample(x: 1.5, y: 2, time: 0, pressure: 0.25), Sample(x: 31.5, y: .pi, time: 8, pressure: 0.5),
  ]
  let path = Cubic(
    start: Point(x: 1.5, y: 2), control1: Point(x: 10, y: -4), control2: Point(x: 20, y: 9),
    end: Point(x: 31.5, y: 3))
  let curve = Curve(segments: [Segment(path: path, startWidth: 2, endWidth: 3.5, endSample: 1)])
  let smoothing = (try? Smoothing("hermite", settings: ["alpha": "0.25"])) ?? .simple
  let pen = Pen(
    color: Color(hex: 0x1A5FB4).withOpacity(0.5), nib: Nib(width: 4), smoothing: smoothing)
  let stroke = Item(.stroke(Stroke(samples: samples, pen: pen, curve: curve, number: 7)))
  let outline: [PathElement] = [
    .move(to: .zero), .line(to: Point(x: 8, y: 0)),
    .curve(control1: Point(x: 8, y: 4), control2: Point(x: 4, y: 8), to: Point(x: 0, y: 8)), .close,
  ]
  let lettering = Item(.lettering(Lettering(text: "Zoë", color: .black, outline: outline)))
  let picture = Item(.picture(Picture(width: 2, height: 1, pixels: [0xFF10_2030, 0])))
  let placed = Transform(scale: 0.5, offset: Point(x: 40, y: 60))
  return Drawing(
    items: [stroke, Item(.group([lettering, picture]), transform: placed)], paper: .grid,
    backdrop: Backdrop(path: "/forms/lease.pdf", pageSizes: [Rect(width: 612, height: 792)]))
}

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
    drawing.apply(Edit(removed: drawing.items(withIDs: [2])))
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
        == "a.nibline: saved by a newer Nibline, in drawing format 12; this one reads up to 1")
  }

  @Test func everyCutAndEveryChangedByteIsRefused() throws {
    let bytes = try contents(of: samplePath("drawing-1.nibline"))
    for index in bytes.indices {
      var changed = bytes
      changed[index] ^= 0x10
      #expect(refusal(changed, as: "a.nibline").hasPrefix("a.nibline: "))
      #expect(refusal(bytes[..<index], as: "a.nibline").hasPrefix("a.nibline: "))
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
    var bytes = try FileFormat.nibline.bytes(of: Drawing())
    bytes["Nibline drawing 1\n".utf8.count + 3] = 2
    #expect(refusal(resealed(bytes)) == "in: more than the limit of 20,000,000 samples")
  }

  @Test func whatCouldNotBeOpenedIsNotSaved() {
    let nested = (0...Limits.nesting).reduce(line(at: 0)) { inner, _ in Item(.group([inner])) }
    let causes = [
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
    #expect(try reopened(Drawing(items: [empty, line(at: 1)])).items.map(\.id) == [2])
  }
}
