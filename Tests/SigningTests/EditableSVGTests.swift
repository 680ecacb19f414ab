import CairoKit
import Document
import Formats
import Foundation
import Ink
import POSIXKit
import Rendering
import Shapes
import Signing
import Testing

@Suite struct EditableSVGTests {
  private static let sample =
    "\(#filePath.folderPath)/../FormatsTests/Samples/drawing-3.nibline.svg"

  /// What the sample holds.
  private let diagram: Drawing = {
    func shape(_ kind: ShapeFigure.Kind, _ numbers: Double...) -> Item {
      let figure = ShapeFigure(
        kind, from: Point(x: numbers[0], y: numbers[1]), to: Point(x: numbers[2], y: numbers[3]))
      return Item(.shape(Shape(figure, pen: Pen())))
    }
    let picture = Picture(width: 2, height: 1, pixels: [0xFF10_2030, 0x8000_8000])
    return Drawing(
      items: [
        Item(underlay: picture, centeredAt: Point(x: 300, y: 90)),
        shape(.rectangle, 0, 50, 100, 110).labelled("<&>", size: 20),
        shape(.arrow, 100, 80, 200, 80),
        Item(text: "Zoë", size: 20, color: .ink, at: Point(x: 210, y: 70)), line(slope),
      ], paper: .grid)
  }()

  private func svg(of drawing: Drawing) throws -> [UInt8] {
    try Output(of: Work(drawing), as: .file(.editableSVG), to: "a.nibline.svg").bytes
  }

  private func open(_ bytes: some Sequence<UInt8>) throws -> ReadResult {
    try importDrawing(from: Array(bytes), at: "a.nibline.svg")
  }

  @Test func itOpensAsTheDrawingThatWasSaved() throws {
    for bytes in try [svg(of: diagram), readFile(Self.sample, limit: .max)] {
      let result = try open(bytes)
      let items = result.drawing.items
      #expect(result.warnings == [] && result.isWhole && result.drawing.paper == .grid)
      #expect(items.map(\.figure) == diagram.items.map(\.figure))
      #expect(items[0].picture == diagram.items[0].picture)
      #expect(items[1].asShape?.label?.text == "<&>" && items[3].lettering?.text == "Zoë")
      #expect(items[4].stroke != nil && items[4].bounds.isWithin(0.1, of: diagram.items[4].bounds))
    }
  }

  @Test func itsPictureIsThePlainOneWhichHoldsNoDrawing() throws {
    let plain = try FileFormat.svg.bytes(of: diagram, file: "")
    #expect(
      try readWholePicture(from: svg(of: diagram), file: "")
        == readWholePicture(from: plain, file: ""))
    #expect(plain.offset(of: "<metadata") == nil && plain.offset(of: "<style") == nil)
  }

  @Test func nothingShowsHowTheHandMoved() throws {
    // A straight line, drawn slowly at first and then fast.
    let places = (0...40).map { Point(x: Double($0 * $0) / 4, y: 0) }
    let drawn = Drawing(items: [line(places, pace: 13, pressure: 0.7)])
    let stroke = try #require(open(svg(of: drawn)).drawing.items[0].stroke)
    #expect(stroke.samples.allSatisfy { $0.time == 0 && $0.pressure == nil })
    #expect(stroke.segmentCount == 1 && stroke.samples.count == 2)
  }

  @Test func nothingShowsWhatWasDoneBefore() throws {
    var edited = Drawing(items: [line(slope), line(slope, color: Color(hex: 0x123456))])
    edited.apply(Edit(removed: edited.items, added: [edited.items[1].recolored(.black)]))
    #expect(try svg(of: edited) == svg(of: Drawing(items: [line(slope)])))
  }

  @Test func savingAgainAndAgainDoesNotWearTheInk() throws {
    let spiral = (0..<200).map { Point(angle: Double($0) / 10) * (20 + Double($0)) }
    var drawing = Drawing(items: [line(spiral)])
    let first = try #require(drawing.items[0].stroke).curve.flattened(tolerance: 0.01)
    for _ in 0..<8 { drawing = try open(svg(of: drawing)).drawing }
    let last = try #require(drawing.items[0].stroke).curve.segments
    let strays = first.map { disc in
      last.map { disc.center.distance(toSegmentFrom: $0.path.start, to: $0.path.end) }.min() ?? 1
    }
    #expect(strays.allSatisfy { $0 < 0.1 })
  }

  @Test func aStepIsStillAStep() throws {
    let number = Item(text: "2", size: 20, color: .ink, at: .zero)
    let drawing = Drawing(items: [line(slope), number.onPlate(around: number.bounds)])
    #expect(try open(svg(of: drawing)).drawing.items.map(\.stepNumber) == [nil, 2])
  }

  @Test func anEmptyDrawingCanBeSaved() throws {
    #expect(try open(svg(of: Drawing())).drawing.isEmpty)
  }

  @Test func otherLineEndsChangeNothingButAnEditedPictureIsNoticed() throws {
    let text = String(decoding: try svg(of: diagram), as: UTF8.self)
    #expect(try open(text.replacing("\n", with: "\r\n  ").utf8).warnings == [])
    let edited = try open(text.replacing("</svg>", with: "<circle r='9'/></svg>").utf8)
    #expect(!edited.isWhole && edited.drawing.count == 5)
    #expect(edited.warnings.first?.contains("its picture has been changed") == true)
  }

  @Test func withADamagedDrawingItOpensAsAPicture() throws {
    var bytes = try svg(of: diagram)
    let end = try #require(bytes.offset(of: "</metadata>"))
    bytes.removeSubrange(end - 40..<end - 20)
    let result = try open(bytes)
    #expect(result.drawing.items.map { $0.picture != nil } == [true] && !result.hasStoredCurves)
    #expect(
      result.warnings == ["a.nibline.svg: the drawing in it is damaged; it is opened as a picture"])
  }
}
