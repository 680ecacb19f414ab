import CairoKit
import Document
import Formats
import Glibc
import Ink
import POSIXKit
import Signing
import Testing

@testable import Desktop
@testable import Editor
@testable import Features

@Suite struct OutTests {
  let desk = Desk()

  @Test func copyOnPaperIsOneClickAndIsRemembered() throws {
    desk.drag((100, 100), (200, 200))
    desk.press("c", .control)
    #expect(try desk.copiedPicture().pixels[0] == 0)
    desk.wait(4000)
    try desk.click("Copy on paper")
    #expect(try desk.copiedPicture().pixels[0] == .max)

    let later = Desk(preferences: desk.preferencesAtNextLaunch)
    later.drag((100, 100), (200, 200))
    later.press("c", .control)
    #expect(try later.copiedPicture().pixels[0] == .max)
    try later.click("Copy without paper")
    #expect(try later.copiedPicture().pixels[0] == 0)
  }

  @Test(arguments: PaperSize.allCases) func exportAndPrintUseTheChosenPages(size: PaperSize) throws
  {
    desk.drag((100, 100), (200, 200))
    desk.press("e", .control)
    try desk.click("\(size.title) pages")
    try desk.click("Export…")
    desk.answer("notes")
    let page = try SignableDocument(path: desk.path("notes.pdf")).backdrop.pages[0]
    #expect(isNear(page.farCorner, size.bounds.farCorner))
    #expect(desk.preferencesAtNextLaunch.pageSize == size)

    let other: PaperSize = size == .a4 ? .letter : .a4
    desk.press("p", .control)
    desk.finishJobs()
    try desk.click("Use \(other.title), not \(size.title)")
    desk.finishJobs()
    desk.press(.enter)
    desk.finishJobs()
    let pdf = try #require(desk.printer.printed.withLock { $0.last })
    let printed = try SignableDocument(bytes: pdf, path: "printed.pdf").backdrop.pages[0]
    #expect(isNear(printed.farCorner, other.bounds.farCorner))
  }

  @Test(arguments: [640.0, 683]) func aNarrowToolbarKeepsTheRoomsTheToolsAndCopy(width: Double) {
    let desk = Desk(width: width, height: 480)
    #expect(
      ["Compare", "Draw", "Sign", "Pen", "Arrow", "Rectangle", "Text", "Copy"].allSatisfy(
        desk.shows))
  }
}

@Suite struct DarkPaperTests {
  /// Relative luminance, as WCAG 2 defines it.
  private func luminance(_ pixel: UInt32) -> Double {
    zip([16, 8, 0], [0.2126, 0.7152, 0.0722]).reduce(0) { sum, part in
      let value = Double(pixel >> part.0 & 0xFF) / 255
      return sum + part.1 * (value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4))
    }
  }

  private func contrast(_ ink: Color, on ground: Color) -> Double {
    let shown = [ink, ground].map { color in
      let flat = Color.white.mixed(with: color, by: color.opacity)
      let pixel = UInt32(flat.red) << 16 | UInt32(flat.green) << 8 | UInt32(flat.blue)
      return luminance(DarkPaper.shown(pixel)) + 0.05
    }
    return shown[0] / shown[1]
  }

  @Test func everyInkOfThePaletteCanBeReadAndEveryHighlightSeen() {
    for (_, ink) in Palette.pen.colors where ink != .white {
      #expect(contrast(ink, on: .white) >= 4.5)
    }
    for (_, highlight) in Palette.highlighter.colors {
      #expect(contrast(highlight, on: .white) >= 1.5 && contrast(.ink, on: highlight) >= 4.5)
    }
  }

  @Test func onlyPixelsWhollyInAPictureAreSpared() throws {
    let surface = try #require(Surface(width: 8, height: 6))
    surface.whiten(surface.bounds)
    let boxes = [Rect(x: 1, y: 1, width: 3, height: 2), Rect(x: 2.5, y: 1.5, width: 90, height: 3)]
    surface.showOnDarkPaper(surface.bounds, sparing: boxes.map(\.corners))
    let map = surface.picture.pixels.map { $0 == .max ? "#" : $0 == 0xFF1C_1E22 ? "." : "?" }
    let rows = ["........", ".###....", ".#######", "...#####", "........", "........"]
    #expect(map.joined() == rows.joined())
  }

  @Test func itIsRememberedAndLeavesTheDrawingAndDocumentsAlone() throws {
    let desk = Desk()
    desk.press("d", .alt)
    #expect(desk.frame.boards[0].isPaperDark && !desk.hasUnsavedWork)
    #expect(desk.preferencesAtNextLaunch.isPaperDark)
    try desk.open(image: .noise())
    #expect(!desk.frame.boards[0].isPaperDark)
  }
}

@Suite struct RecentTests {
  private func comeBack(to desk: Desk) throws {
    for name in ["gone", "plan", "notes", "list", "map"] {
      desk.drag((100, 100), (200, 200))
      desk.press("s", .control)
      desk.answer(name)
      desk.press("n", .control)
    }
    try removeFile(desk.path("gone.nibline"))
    desk.press("n", .control)
    desk.finishJobs()
  }

  @Test func anEmptyWindowOffersThemUntilTheFirstStroke() throws {
    let desk = Desk()
    try comeBack(to: desk)
    #expect(!desk.shows("gone.nibline"))
    try desk.click("plan.nibline")
    desk.finishJobs()
    #expect(desk.document.path == desk.path("plan.nibline") && !desk.shows("Recent"))
    desk.press("n", .control)
    desk.finishJobs()
    let card = try desk.widget("Recent").frame
    desk.send(.press(.primary), at: card.origin + Point(x: 30, y: 10))
    #expect(desk.board.isInking && !desk.shows("Recent"))
  }

  @Test func theyKeepClearOfTheInvitation() throws {
    let desk = Desk(view: [.hermite, .simple], width: 640, height: 480)
    try comeBack(to: desk)
    let invitation = try #require(desk.scene.widgets.first { $0.label == "Draw or write here" })
    #expect(try desk.widget("Recent").frame.minY > invitation.frame.center.y + 12)
  }
}

extension Desk {
  fileprivate var preferencesAtNextLaunch: Preferences {
    var rejected: [String] = []
    let read = Preferences(
      values: workspace.preferences.current.values, version: 2,
      exportFormats: files.exportFormats.map(\.name), rejected: &rejected)
    #expect(rejected.isEmpty)
    return read
  }
}
