import Document
import Formats
import Ink
import POSIXKit
import Signing
import Testing

@testable import Desktop
@testable import Editor
@testable import Features

@Suite struct PictureTests {
  let desk = Desk()
  let black: UInt32 = 0xFF00_0000

  @Test(arguments: [1, 1.25, 2])
  func aPastedPictureLiesUnderTheInkWithAPixelToEachOfTheScreens(scale: Double) throws {
    let desk = Desk(scale: scale)
    desk.drag((100, 100), (301, 203))
    try desk.paste(.noise())
    let box = desk.board.viewport.transform.apply(desk.items[0].bounds)
    #expect(desk.items.map { $0.picture != nil } == [true, false])
    #expect(
      isNear(box.origin, Point(x: 241, y: 163)) && isNear(box.farCorner, Point(x: 361, y: 243)))
    desk.press("z", .control)
    #expect(desk.items.count == 1)
  }

  @Test(arguments: [[], [Smoothing.hermite, .simple]])
  func aLargePictureIsShownWholeInDraw(view: [Smoothing]) throws {
    let desk = Desk(view: view)
    try desk.paste(Picture(width: 3000, height: 10, pixels: Array(repeating: black, count: 30_000)))
    #expect(desk.board.panes.count == 1 && desk.items[0].bounds.width == 3000)
    #expect(desk.board.viewport.visibleArea.contains(desk.items[0].bounds))
  }

  @Test func picturesBeyondWhatCanBeSavedAreRefused() throws {
    let half = Picture(width: 8192, height: 4096, pixels: Array(repeating: 0, count: 1 << 25))
    desk.board.journal = nil
    PicturePlacer(in: desk.workspace).place([half, half])
    try desk.paste(.noise())
    #expect(desk.items.count == 2 && desk.notices.contains { $0.contains("too large") })
  }

  @Test func aPictureWaitsForTheStrokeToEnd() throws {
    desk.clipboard.pictures = [.noise()]
    desk.press("v", .control)
    desk.drag((100, 100), (200, 200), lifting: false)
    try desk.clipboard.deliver()
    desk.finishJobs()
    desk.send(.move, 300, 100)
    desk.send(.release(.primary), 300, 100)
    #expect(desk.items.count == 2 && desk.strokes.map(\.samples.count) == [3])
  }

  @Test func itIsMovedScaledAndCroppedAndAColourTakesUpThePen() throws {
    desk.send(.move, 160, 140)
    try desk.paste(.noise())
    desk.drag((160, 140), (260, 140))
    desk.drag((326, 186), (446, 266))
    #expect(isNear(desk.items[0].bounds.farCorner, Point(x: 440, y: 260)))
    try desk.click("Red")
    #expect(desk.board.tool == .pen && desk.board.selection.isEmpty)
    try desk.click("Crop")
    desk.drag((500, 300), (220, 110))
    let kept = try #require(desk.items[0].picture)
    #expect(kept.width == 110 && kept.height == 75 && desk.board.tool == .pen)
    #expect(kept.pixels[0] == Picture.noise().pixels[5 * 120 + 10])
    desk.press("z", .control)
    #expect(desk.items[0].picture?.pixels == Picture.noise().pixels)
  }

  @Test func droppedAndInsertedPicturesAreAdded() throws {
    try replaceFile(desk.path("a.png"), with: Picture.noise().png())
    try replaceFile(desk.path("unnamed"), with: Picture.noise(seed: 2).png())
    desk.drag((100, 100), (300, 200))
    desk.files.drop([desk.path("unnamed"), desk.path("a.png")])
    desk.finishJobs()
    #expect(desk.dialog == nil && !desk.items[0].bounds.intersects(desk.items[1].bounds))
    desk.press("i", .control)
    desk.answer("a.png")
    #expect(desk.items.map { $0.picture?.width } == [120, 120, 120, nil])
  }

  @Test func anImageDroppedOnAnUntouchedDocumentIsOpenedAndOnAMarkedOneAdded() throws {
    try replaceFile(desk.path("a.png"), with: Picture.noise().png())
    try desk.openPages([["Text"]])
    desk.files.drop([desk.path("a.png")])
    desk.finishJobs()
    #expect(desk.files.document?.isImage == true && desk.items.isEmpty)
    desk.drag(over: Rect(x: 10, y: 10, width: 50, height: 50))
    desk.files.drop([desk.path("a.png")])
    desk.finishJobs()
    #expect(desk.items.count == 2 && Rect(width: 120, height: 80).contains(desk.items[0].bounds))
  }

  @Test func aDamagedPictureIsRefusedByName() throws {
    try replaceFile(desk.path("cut.png"), with: Array(Picture.noise().png().prefix(5000)))
    desk.files.drop([desk.path("cut.png")])
    desk.finishJobs()
    #expect(desk.items.isEmpty && desk.notices.map { $0.hasPrefix("cut.png: ") } == [true])
  }

  @Test func anOpenedImageIsReadyToMarkAndIsCopiedAndExportedWithItsMarks() throws {
    try desk.open(image: .noise())
    #expect(desk.board.tool == .pen && desk.drawer.width == 0 && desk.shows("Crop"))
    #expect(desk.board.viewport.zoom == 1 && desk.board.unit == 1.5)
    desk.press("c", .control)
    #expect(try desk.copiedPicture().pixels == Picture.noise().pixels)
    try desk.click("Hide")
    desk.drag(over: Rect(x: 10.5, y: 10.5, width: 19, height: 9))
    desk.press("c", .control)
    let copy = try desk.copiedPicture()
    #expect(copy.width == 120 && copy.pixels.count { $0 == black } == 200)
    desk.press("e", .control)
    desk.press(.enter)
    desk.press(.enter)
    desk.finishJobs()
    let file = try readFile(desk.path("shot-marked.png"), limit: .max)
    #expect(try readWholePicture(from: file, file: "") == copy)
  }

  @Test func aBlackoutNeverCoversWhatItDoesNotRemove() throws {
    try desk.open(image: .noise())
    desk.drag(over: Rect(x: 10, y: 10, width: 90, height: 50))
    desk.press("h", .shift)
    desk.drag(over: Rect(width: 70, height: 70))
    try desk.paste(.noise(seed: 2))
    desk.board.select([desk.items[0]])
    desk.press("d", .control)
    desk.press("f", .shift)
    desk.press("x", .control)
    desk.board.select([desk.items[2]])
    desk.press("b", .shift)
    desk.press("v", .control)
    try desk.clipboard.deliver()
    desk.finishJobs()
    #expect(desk.items.map(\.picture?.role) == [.blackout, .underlay, nil])
  }

  @Test(arguments: [false, true]) func nothingHiddenReachesThePrinter(isOpened: Bool) throws {
    func printed(secret: UInt32, hiding area: Rect) throws -> [UInt8] {
      var pixels = Picture.noise().pixels
      pixels[40 * 120 + 60] = secret
      let picture = Picture(width: 120, height: 80, pixels: pixels)
      let desk = Desk()
      if isOpened { try desk.open(image: picture) } else { try desk.paste(picture) }
      desk.press("h", .shift)
      desk.drag(over: area.offset(by: desk.items.first?.bounds.origin ?? .zero))
      desk.printer.hasDialog.withLock { $0 = true }
      desk.press("p", .control)
      desk.finishJobs()
      let pdf = try #require(desk.printer.printed.withLock { $0.last })
      guard let date = pdf.firstRange(of: Array("/CreationDate".utf8)) else { return pdf }
      return Array(pdf[..<date.lowerBound] + pdf[date.upperBound...].dropFirst(18))
    }
    for (left, isHidden) in [(55.0, true), (65, false)] {
      let area = Rect(x: left, y: 35, width: 10, height: 10)
      let files = try [0xFF11_2233, 0xFF99_8877].map { try printed(secret: $0, hiding: area) }
      #expect((files[0] == files[1]) == isHidden)
    }
  }

  @Test func theLogKeepsNoDeletedCopyOfAPicture() throws {
    desk.drag((100, 100), (200, 200))
    try desk.paste(.noise())
    func logSize() throws -> Int {
      #expect(desk.log.flush())
      return try listFolder(desk.path(".logs")).reduce(0) {
        try $0 + readFile(desk.path(".logs/\($1.name)"), limit: .max).count
      }
    }
    #expect(try logSize() > 20_000)
    desk.press(.delete)
    #expect(try logSize() < 2000)
  }

  @Test func aCroppedAndTurnedPictureOnAPDFIsSavedWhereItIsShown() throws {
    try desk.openPages([[]])
    try desk.paste(Picture(width: 200, height: 200, pixels: Array(repeating: black, count: 40_000)))
    let corner = desk.items[0].bounds.origin
    desk.press("c", .shift)
    desk.drag(over: Rect(x: 20, y: 80, width: 160, height: 40).offset(by: corner))
    desk.press("j")
    for _ in 0..<6 { desk.press("q") }
    desk.press("s", .control)
    desk.answer("out")
    let page = try SignableDocument(path: desk.path("out.pdf"))
      .render(page: 0, scale: 1, region: Rect(width: 612, height: 792))
    let dark = page.pixels.indices.filter { page.pixels[$0] == black }
    let box = Rect(around: dark.map { Point(x: Double($0 % 612), y: Double($0 / 612)) })
    #expect(isNear(box.origin, corner + Point(x: 80, y: 20), within: 2))
    #expect(isNear(box.farCorner, corner + Point(x: 119, y: 179), within: 2))
  }

  @Test func hideIsNotOfferedOnAPDF() throws {
    try desk.openPages([["Secret"]])
    try desk.paste(.noise())
    desk.press("h", .shift)
    #expect(desk.board.tool != .hide && !desk.shows("Hide") && desk.shows("Crop"))
  }
}
