import CairoKit
import Document
import Glibc
import ImageKit
import Ink
import POSIXKit
import Rendering
import Signing
import TestSupport
import Testing

@Suite struct SignableDocumentTests {
  private let scratch: TemporaryFolder

  init() throws { scratch = try TemporaryFolder() }

  private func open(_ bytes: [UInt8], as name: String = "in.pdf") throws -> SignableDocument {
    try SignableDocument(path: scratch.write(bytes, to: name))
  }

  private func preview(_ document: SignableDocument, page: Int = 0, scale: Double = 1) throws
    -> Picture
  {
    let frame = document.backdrop.pages[page]
    let region = Rect(width: frame.width * scale, height: frame.height * scale)
    return try document.render(page: page, scale: scale, region: region)
  }

  /// 40 by 20 pixels, white with a black square from (10, 5) to (20, 15).
  private func image(_ codec: ImageCodec) throws -> [UInt8] {
    var raster = Raster(width: 40, height: 20, model: .rgb)
    raster.whiten()
    for y in 5..<15 {
      for x in 10..<20 { raster.blend([0, 0, 0, 1], at: y * 40 + x) }
    }
    return try codec.encode(raster)
  }

  @Test func pagesHaveTheirDisplayedSizes() throws {
    let pages = [
      "", "/Rotate 90", "/CropBox [10 20 60 900]", "/UserUnit 2.5", "/MediaBox [0 0 0 0]",
    ]
    let sizes = try open(makePDF(pages: pages)).backdrop.pages.map { [$0.width, $0.height] }
    #expect(sizes == [[100, 200], [200, 100], [50, 180], [250, 500], [100, 200]])
  }

  @Test(arguments: [
    "", "/Rotate 90", "/Rotate 180 /CropBox [5 9 95 180]", "/Rotate 270 /UserUnit 2",
  ])
  func inkIsPreviewedWhereItWasPutOnTheSheet(entries: String) throws {
    let document = try open(makePDF(pages: ["/MediaBox [0 0 700 50]", entries]))
    let mark = line(slope)
    let placed = mark.applying(Transform(offset: document.backdrop.pages[1].origin))
    let signed = try open(document.signed(with: [placed], as: "out.pdf").bytes)
    let found = try preview(signed, page: 1, scale: 2).darkBounds
    #expect(found.isWithin(1, of: Transform(scale: 2).apply(mark.bounds)))
    #expect(try preview(signed, page: 0).darkBounds == .null)
  }

  @Test func everyKindOfItemLooksAsItDoesOnScreen() throws {
    let tiles: [UInt32] = [0xFFFF_0000, 0, 0x8000_0080, 0xFF00_FF00]
    let pixels = (0..<20).flatMap { (y: Int) in
      (0..<20).map { (x: Int) in tiles[y / 10 * 2 + x / 10] }
    }
    let picture = Item(.picture(Picture(width: 20, height: 20, pixels: pixels)))
    let back = (0...10).map { Point(x: 50 - 3 * Double($0), y: 20 - 1.5 * Double($0)) }
    let crossing = line(slope + back, color: Color.ink.withOpacity(0.5))
    let group = Item(.group([picture, crossing]), transform: Transform(scale: 1.5))
    let items = [
      Item(
        text: "Hé", size: 50, isBold: true, color: Color(hex: 0x2040C0), at: Point(x: 5, y: 120)),
      Item(.group([group]), transform: Transform(offset: Point(x: 10, y: 10))),
    ]
    let screen = try #require(Surface(width: 400, height: 800))
    Canvas(screen).fill(screen.bounds, with: .white)
    screen.draw(items, transform: Transform(scale: 4), clip: screen.bounds)

    let signed = try open(open(makePDF()).signed(with: items, as: "out.pdf").bytes)
    let pairs = zip(try preview(signed, scale: 4).pixels, screen.picture.pixels)
    let inked = pairs.count { $1 != 0xFFFF_FFFF }
    func channels(_ pixel: UInt32) -> [Int] { [0, 8, 16].map { Int(pixel >> $0 & 0xFF) } }
    let unlike = pairs.count {
      $0 != $1 && zip(channels($0), channels($1)).contains { abs($0 - $1) > 60 }
    }
    #expect(inked > 20_000)
    // Poppler moves large glyphs to whole pixels.
    #expect(unlike < inked / 20)
  }

  @Test(arguments: DocumentFormat.allCases)
  func nothingOfTimingOrPressureIsWritten(format: DocumentFormat) throws {
    let name = "in.\(format.extensions[0])"
    let original = try format == .pdf ? makePDF() : image(format == .png ? .png : .jpeg)
    let document = try open(original, as: name)
    let stroke = try #require(line(slope).stroke)
    let otherHand = try #require(line(slope, pace: 31, pressure: 0.9).stroke).samples
    let twin = Stroke(samples: otherHand, pen: stroke.pen, curve: stroke.curve)
    setenv("SOURCE_DATE_EPOCH", "1", 1)
    let files = try [stroke, twin].map { try document.signed(with: [Item(.stroke($0))], as: name) }
    #expect(files[0].bytes == files[1].bytes)
    #expect(files[0].bytes != original)
  }

  @Test func aRegionIsPartOfTheScaledPageAndClearBeyondIt() throws {
    let document = try open(makePDF(content: "10 170 20 20 re f"))
    let region = Rect(x: 15, y: -5, width: 300, height: 120)
    let picture = try document.render(page: 0, scale: 3, region: region)
    #expect([picture.width, picture.height] == [300, 120])
    #expect(picture.darkBounds.isWithin(1, of: Rect(x: 15, y: 35, width: 60, height: 60)))
    #expect([picture[284, 5], picture[285, 5], picture[284, 4]] == [0xFFFF_FFFF, 0, 0])
    let beyond = Rect(x: 900, y: 0, width: 2, height: 1)
    #expect(try document.render(page: 0, scale: 1, region: beyond).pixels == [0, 0])
  }

  @Test(arguments: [(1, 1.0, 9.0), (-1, 1, 9), (0, 0, 9), (0, .nan, 9), (0, 1, 0), (0, 1, 1e9)])
  func anImpossiblePreviewIsRefused(page: Int, scale: Double, side: Double) throws {
    let document = try open(makePDF())
    #expect(throws: FileProblem.self) {
      try document.render(page: page, scale: scale, region: Rect(width: side, height: side))
    }
  }

  @Test(arguments: [ImageCodec.png, .jpeg]) func imagesArePreviewedToo(codec: ImageCodec) throws {
    let document = try open(image(codec), as: "in")
    #expect(document.isImage)
    let picture = try document.render(
      page: 0, scale: 2, region: Rect(x: 10, y: 0, width: 50, height: 40))
    #expect(picture.darkBounds == Rect(x: 10, y: 10, width: 20, height: 20))
  }

  @Test func replacingTheFileChangesNeitherPreviewNorOutput() throws {
    let original = makePDF(content: "0 190 10 10 re f")
    let document = try open(original)
    try scratch.write(makePDF(pages: ["/Rotate 90"]), to: "in.pdf")
    #expect(try preview(document).darkBounds.isWithin(1, of: Rect(width: 10, height: 10)))
    #expect(try document.signed(with: [line(slope)], as: "out").bytes.starts(with: original))
  }

  @Test func anEncryptedFileAsksForItsPasswordAndIsPreviewed() throws {
    let command = ["qpdf", "--encrypt", "sesame", "owner", "256", "--"]
    let plain = try scratch.write(makePDF(content: "0 190 10 10 re f"), to: "plain.pdf")
    let path = try scratch.write(ChildProcess(command + [plain, "-"]).wait().output, to: "in.pdf")
    #expect(throws: PasswordNeeded.self) { try SignableDocument(path: path) }
    #expect(throws: PasswordNeeded.self) { try SignableDocument(path: path, password: "wrong") }
    let document = try SignableDocument(path: path, password: "sesame")
    #expect(try preview(document).darkBounds.isWithin(1, of: Rect(width: 10, height: 10)))
  }

  @Test func inkBesideThePagesIsReported() throws {
    let stray = line(slope).applying(Transform(offset: Point(x: 500, y: 0)))
    let signed = try open(makePDF()).signed(with: [stray], as: "out.pdf")
    #expect(signed.bytes == makePDF())
    #expect(signed.objections.map(\.cause) == ["ink that lies beside the pages is left out"])
    #expect(throws: Refusal.self) { try signed.write(isForced: false) }
  }

  @Test(arguments: [
    ("Lease.PDF", "Lease-signed.pdf"), ("Plan 3.1 final", "Plan 3.1 final-signed.pdf"),
    ("misnamed.png", "misnamed-signed.pdf"),
  ])
  func theSuggestedNameIsBesideTheOriginal(name: String, expected: String) throws {
    #expect(try open(makePDF(), as: name).suggestedOutputPath == "\(scratch.path)/\(expected)")
  }

  @Test func documentsAreKnownByContentOrExtension() throws {
    let text = Array("x,y\n".utf8)
    let files = [(makePDF(), "a"), (try image(.jpeg), "b"), (text, "c.pdf"), (text, "d.csv")]
    let verdicts = try files.map { SignableDocument.isDocument(at: try scratch.write($0, to: $1)) }
    #expect(verdicts == [true, true, true, false])
  }
}
