import Document
import Formats
import Ink
import Lab
import POSIXKit
import Signing
import Testing

@testable import Desktop
@testable import Editor
@testable import Features

private let line = String(repeating: "_", count: 40)

@Suite struct BlankTests {
  let desk = Desk()

  init() throws {
    try desk.openPages(
      [
        [
          "Name: \(line)", "Address: \(line)", "\(line)________", "      I agree",
          "      Send me a copy", "Signature: \(line)",
        ]
      ], art: "0.7 w 60 271 10 10 re 60 231 10 10 re S")
  }

  private var marks: [Rect] { desk.items.map(\.bounds) }

  @Test func nameAddressAndTwoTicksGoOnByKeyboardAloneAndNothingOverprints() throws {
    let address = "Flat 2, The Old Granary, 14 High Street, Little Snoring, Norfolk NR21 0AJ"
    for text in ["Ada Lovelace", address, " ", " "] {
      desk.press(.tab)
      desk.type(text)
    }
    #expect(desk.texts.count == 3 && desk.texts.joined(separator: " ") == "Ada Lovelace \(address)")
    #expect(desk.items.count(where: \.isTick) == 2)
    #expect(marks.allSatisfy { mark in marks.count(where: mark.intersects) == 1 })
    let document = try #require(desk.files.document)
    let places = try PlaceFinder(document).places().filter { $0.kind != .signature }
    for (mark, place) in zip(marks, places) {
      #expect(mark.minX >= place.box.minX - 0.5 && mark.maxX <= place.box.maxX + 0.5)
      #expect(place.box.contains(mark.center))
      // Letters such as p and y hang below the line, as they do in handwriting.
      #expect(mark.minY >= place.box.minY - 0.5 && mark.maxY <= place.box.maxY + mark.height / 3)
    }
  }

  @Test func aClickAndTypingFillABlankAndRunNoShortcut() throws {
    desk.send(.scroll(Point(x: 0, y: 6), at: desk.scene.layout.stage.center, []))
    try desk.click("Name")
    desk.type("Pete Hall")
    try desk.click("I agree")
    #expect(desk.texts == ["Pete Hall"] && desk.items.count == 2 && desk.strokes.isEmpty)
    try desk.click("I agree")
    try desk.click("Name")
    desk.type("am")
    desk.press(.escape)
    #expect(desk.texts == ["Pete Hallam"] && desk.items.count == 1)
  }

  @Test func aLoneLineShrinksAndThenRefuses() throws {
    desk.press(.tab)
    desk.type(String(repeating: "Wolfeschlegel ", count: 12))
    #expect(desk.notices == ["No more fits in this blank."])
    desk.press(.escape)
    let blank = try desk.widget("Name").frame
    let text = desk.scene.layout.frame(ofSheetArea: marks[0], on: desk.board)
    #expect(desk.texts.count == 1 && desk.texts[0].count > 55 && text.maxX <= blank.maxX + 1)
  }

  @Test func aStylusWritesOnABlank() throws {
    let start = try desk.widget("Name").frame.center - desk.board.currentPane.frame.origin
    desk.write((start.x, start.y), (start.x + 40, start.y))
    #expect(desk.strokes.count == 1 && desk.board.isIdle)
  }
}
