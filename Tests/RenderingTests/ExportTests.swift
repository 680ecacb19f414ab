import CairoKit
import Document
import Formats
import ImageKit
import Ink
import POSIXKit
import Rendering
import Testing

@Suite struct ExportTests {
  private static let names: [String] = ["png", "svg", "pdf"]

  func export(_ items: [Item], as name: String, _ options: WriteOptions = WriteOptions())
    throws -> [UInt8]
  {
    let format = try #require(FileFormat.writing(path: "ink.\(name)"))
    return try format.bytes(of: Drawing(items: items), file: "ink.\(name)", options: options)
  }

  func run(_ command: [String], input: [UInt8]) throws -> [UInt8] {
    let result = try ChildProcess(command, input: input).wait()
    try #require(result.status == 0, "\(result.errors)")
    return result.output
  }

  /// The export as another program shows it.
  private func raster(_ items: [Item], as name: String, _ options: WriteOptions = WriteOptions())
    throws -> Raster
  {
    let viewers = [
      "svg": ["rsvg-convert"],
      "pdf": ["pdftocairo", "-png", "-transp", "-singlefile", "-r", "72", "-", "-"],
    ]
    let file = try export(items, as: name, options)
    let png = try viewers[name].map { try run($0, input: file) } ?? file
    return try ImageCodec.png.decode(png, largestSide: 4000, mostPixels: 1_000_000).raster
  }

  func coverage(_ items: [Item], as name: String, scale: Double = 1) throws -> Picture {
    let raster = try raster(items, as: name, WriteOptions(scale: scale))
    let pixels = (0..<raster.width * raster.height).map {
      UInt32((raster[$0, 3] * 255).rounded()) << 24
    }
    return Picture(width: raster.width, height: raster.height, pixels: pixels)
  }

  func expectSameAsScreen(_ items: [Item], scale: Double = 1) throws {
    let margin: Double = Drawing(items: items).underlays.isEmpty ? 4 : 0
    let frame = Transform(scale: scale).apply(items.bounds.expanded(by: margin)).integral
    let pane = SimulatedPane(width: Int(frame.width), height: Int(frame.height), items: items)
    pane.engine.transform = Transform(scale: scale, offset: -frame.origin)
    pane.settle()
    for name in Self.names {
      #expect(
        try pane.picture.difference(from: coverage(items, as: name, scale: scale)) < 0.1, "\(name)")
    }
  }

  @Test(arguments: [AwkwardShape.dot, .nearTap, .nestedDiscs, .zigzag])
  func everyFormatShowsWhatTheScreenDoes(shape: AwkwardShape) throws {
    try expectSameAsScreen([Item(shape.curve)])
  }

  @Test(arguments: [0.0, 0.3]) func tapsAndNearTapsOfTheUsualPenShow(slip: Double) throws {
    let samples = [Sample(x: 10, y: 10, time: 0), Sample(x: 10 + slip, y: 10, time: 40)]
    try expectSameAsScreen([Item(.stroke(Stroke(samples: samples, pen: Pen())))])
  }

  @Test func everyKindOfItemShowsAtAnyScaleAndFarFromTheViewport() throws {
    let pixels = Picture(width: 2, height: 2, pixels: Array(repeating: 0x8000_0080, count: 4))
    let members = [
      Item(.picture(pixels), transform: Transform(scale: 6)),
      Item(text: "Ag", size: 24, color: .ink, at: Point(x: 20, y: 0)),
      .scribble(from: Point(x: 10, y: 40), seed: 1),
    ]
    let group = Item(.group(members), transform: Transform(offset: Point(x: -5e7, y: 3e7)))
    try expectSameAsScreen([group], scale: 1.5)
  }

  @Test func hairlineLooksTheSameEverywhere() throws {
    try expectSameAsScreen([Item(through: [(0, 0, 0.0001), (6, 2, 0.0001)])], scale: 16)
  }

  @Test(arguments: names) func translucentInkHasNoBeads(name: String) throws {
    let points = [(0.0, 0.0, 20.0), (20, 20, 20), (40, 40, 20), (40, 0, 20), (0, 40, 20)]
    let picture = try coverage([Item(through: points, color: Color.ink.withOpacity(0.5))], as: name)
    #expect((14..<54).allSatisfy { (127...129).contains(picture.alpha($0, $0)) })
  }

  @Test func blueDotHasClearCornersAndBlueEdges() throws {
    let raster = try raster([Item(through: [(0.3, 0, 9)], color: Color(hex: 0x0000FF))], as: "png")
    let inked = (0..<raster.width * raster.height).filter { raster[$0, 3] > 0 }
    #expect(raster[0, 3] == 0 && inked.contains { raster[$0, 3] < 0.3 })
    #expect(inked.allSatisfy { raster[$0, 0] == 0 && raster[$0, 2] == 1 })
  }

  @Test(arguments: names) func backgroundFillsTheFrame(name: String) throws {
    let options = WriteOptions(background: Color(hex: 0xFF0000))
    let raster = try raster([Item(AwkwardShape.dot.curve)], as: name, options)
    for corner in [0, raster.width * raster.height - 1] {
      #expect((0..<3).map { raster[corner, $0] } == [1, 0, 0])
    }
  }

  @Test func pngOfManyStripsHoldsEveryPixel() throws {
    let items = [Item(through: [(0, 0, 2), (900, 400, 2)])]
    let expected = Picture(
      of: items, transform: Transform(offset: Point(x: 5, y: 5)), width: 910, height: 410)
    #expect(try coverage(items, as: "png").largestDifference(from: expected) == 0)
  }

  @Test func svgIsCompactAndEscapesItsText() throws {
    let square: [PathElement] = [
      .move(to: Point(x: 1.5, y: 2.25)), .line(to: Point(x: 3, y: 2.25)),
      .line(to: Point(x: 1.5, y: 4)), .close,
    ]
    let lettering = Lettering(
      text: "</title>&\u{1}é", color: Color.black.withOpacity(0.2), outline: square)
    let expected = """
      <svg xmlns="http://www.w3.org/2000/svg" width="10" height="10" viewBox="0 0 10 10">
      <path fill="#000000" fill-opacity="0.2" d="m4.5 4.25 1.5 0-1.5 1.75z" role="img">\
      <title>&lt;/title&gt;&amp; é</title></path>
      </svg>

      """
    #expect(
      try String(decoding: export([Item(.lettering(lettering))], as: "svg"), as: UTF8.self)
        == expected)
  }

  @Test func pdfHoldsVectors() throws {
    let pdf = try export([Item(AwkwardShape.zigzag.curve)], as: "pdf")
    let svg = String(
      decoding: try run(["pdftocairo", "-svg", "-", "-"], input: pdf), as: UTF8.self)
    #expect(svg.contains("<path") && !svg.contains("<image"))
  }

  @Test(arguments: names) func emptyDrawingIsRefused(name: String) {
    #expect(throws: FileProblem(file: "ink.\(name)", cause: "there is no ink to export")) {
      try export([], as: name)
    }
  }

  @Test(arguments: [0, -1, Double.nan, .infinity, 1e300]) func senselessScaleIsRefused(
    scale: Double
  ) {
    #expect(throws: FileProblem.self) {
      try export([Item(AwkwardShape.dot.curve)], as: "png", WriteOptions(scale: scale))
    }
  }

  @Test func refusalOfAHugeImageSuggestsAScaleThatWorks() throws {
    let items = [Item(through: [(0, 0, 2)]), Item(through: [(1_000_000, 0, 2)])]
    let cause = "a picture of 1000010 by 10 is too large; a scale of 0.032 works"
    #expect(throws: FileProblem(file: "ink.png", cause: cause)) { try export(items, as: "png") }
    #expect(
      try export(items, as: "png", WriteOptions(scale: 0.032)).starts(with: ImageCodec.pngSignature)
    )
  }
}
