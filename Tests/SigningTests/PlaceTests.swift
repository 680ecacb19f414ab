import Document
import Ink
import POSIXKit
import Signing
import TestSupport
import Testing

/// A letter page for each list of lines, in 10 point Courier, whose characters are 6 points wide.
private func typedDocument(_ pages: [(x: Int, baseline: Int, text: String)]...) throws
  -> PlaceFinder
{
  // The pages share one stream, so each shows its own stretch of it.
  let content = pages.enumerated().flatMap { page, lines in
    lines.map { "BT /F 10 Tf \($0.x + 1000 * page) \(792 - $0.baseline) Td (\($0.text)) Tj ET\n" }
  }
  let font = "<< /Type /Font /Subtype /Type1 /BaseFont /Courier /Encoding /WinAnsiEncoding >>"
  let entries = pages.indices.map {
    "/MediaBox [\(1000 * $0) 0 \(1000 * $0 + 612) 792] /Resources << /Font << /F \(font) >> >>"
  }
  let folder = try TemporaryFolder()
  return try withExtendedLifetime(folder) {
    try PlaceFinder(
      SignableDocument(
        path: folder.write(makePDF(pages: entries, content: content.joined()), to: "in.pdf")))
  }
}

private let rule = String(repeating: "_", count: 35)

/// Writing 200 wide that stands on y = 50, with one descender to y = 75.
private let writing: [Item] = [
  line((0...40).map { Point(x: 5 * Double($0), y: 47) }),
  line((0...15).map { Point(x: 20, y: 3 + 4.6 * Double($0)) }),
]

@Suite struct PlaceTests {
  @Test func autoTakesTheFirstPlaceAndTellsOfTheOthers() throws {
    let document = try typedDocument(
      [(60, 100, "You must sign the last page.")], [(60, 300, "By: \(rule)")],
      [(60, 500, "By: \(rule)")])
    let chosen = try document.place(for: .auto, pages: nil)
    #expect(chosen.note.contains("page 2: signing at 'By' at 8"))
    #expect(chosen.warnings.count == 1)
    #expect(chosen.warnings.first?.hasSuffix("there is 1 other such place, on page 3") == true)
    #expect(try document.pagesThatAskForSignature(among: [0, 1, 2]) == [1, 2])

    let last = try document.place(for: .auto, pages: PageSelection("last"))
    #expect(last.place.page == 2 && last.warnings.isEmpty)
    let refusal = #expect(throws: FileProblem.self) {
      try document.place(for: .auto, pages: PageSelection("1"))
    }
    #expect(refusal?.cause.hasPrefix("found no place to sign on the pages given") == true)
  }

  @Test func aLabelIsFoundAsTypedOrElseTheNearOnesAreNamed() throws {
    let document = try typedDocument([
      (60, 300, "Signature of t\\351moin: \(rule)"), (60, 340, "Signature: \(rule)"),
    ])
    #expect(try document.place(for: .label("TEMOIN"), pages: nil).place.box.maxY < 310)
    #expect(try document.place(for: .label("signature:"), pages: nil).place.box.maxY > 330)
    let refusal = #expect(throws: FileProblem.self) {
      try document.place(for: .label("Signatrue"), pages: nil)
    }
    #expect(refusal?.cause.contains("the nearest: 'Signature', ") == true)
  }

  @Test func queriesAreParsed() {
    #expect(PlaceQuery("auto") == .auto)
    #expect(PlaceQuery("field:a:b[0]") == .field("a:b[0]"))
    #expect(PlaceQuery("label: Sign here") == .label("Sign here"))
    #expect(["", "72,600", "field:", "label: ", "auto:x"].compactMap { PlaceQuery($0) }.isEmpty)
  }

  @Test func eachSignatureHasTheDateOfItsOwnBlock() throws {
    let block = ["Signature", "Date of birth", "Title", "Date \\(DD.MM.YYYY\\)"]
    let document = try typedDocument(
      (block + block).enumerated().map { (60, 300 + 25 * $0, "\($1): \(rule)") })
    let places = try document.places()
    let dates = places.filter(\.awaitsSignature).map(places.date)
    #expect(dates.map { $0.map { Int($0.box.maxY / 5) * 5 } } == [375, 475])
    #expect(dates.first??.dateFormat == "%d.%m.%Y")
    let ink = Rect(x: 150, y: 385, width: 100, height: 20)
    #expect(places.date(forInkAt: ink, page: 0) == dates.last)
  }

  @Test func inkStandsOnTheLineWithItsDescenderUnderIt() throws {
    let place = try typedDocument([(60, 300, "Signature: \(rule)")])
      .place(for: .auto, pages: nil).place
    let mark = place.fit(writing)
    #expect(abs(mark.transform.apply(Point(x: 0, y: 50)).y - place.box.maxY) < 1.5)
    #expect(mark.bounds.maxY > place.box.maxY + 8)
    #expect((30...38.01).contains(mark.bounds.height))
    #expect(mark.bounds.minX > place.box.minX && mark.bounds.maxX < place.box.maxX)
    #expect(abs(place.fit(writing, width: 60).bounds.width - 60) < 1e-9)
  }

  @Test func aLargeSignatureIsNotShrunkToAHairline() throws {
    let place = try typedDocument([(60, 300, "Signature: \(rule)")])
      .place(for: .auto, pages: nil).place
    let samples = [Sample(x: 0, y: 400, time: 0), Sample(x: 1200, y: 0, time: 900)]
    var width = 0.0
    _ = place.fit([Item(.stroke(Stroke(samples: samples, pen: Pen())))]).changingWidths {
      width = $1
      return $1
    }
    #expect(abs(width - 0.8) < 0.05)
  }

  @Test func inkKeepsClearOfThePrintAboveAndUnder() throws {
    let sentence = "Every word of this line is in the way of the ink."
    let document = try typedDocument([
      (60, 280, sentence), (60, 300, "Signature: \(rule)"), (60, 312, sentence),
    ])
    let mark = try document.place(for: .auto, pages: nil).place.fit(writing)
    #expect(mark.bounds.minY > 281.5 && mark.bounds.maxY < 306)
    #expect(mark.bounds.height > 18)
  }

  @Test func textIsMadeSmallerToFitItsLine() throws {
    let document = try typedDocument([(60, 300, "Date: __________")])
    let place = try #require(try document.places().first)
    let short = place.fit(text: "1.2.26", color: .black).bounds
    let long = place.fit(text: "25 DECEMBER 2026", color: .black).bounds
    #expect(place.box.contains(short) && place.box.contains(long))
    #expect(long.height < short.height && short.maxY > place.box.maxY - 3)
  }

  @Test func searchIgnoresCaseAccentsAndLineBreaks() throws {
    let text = try typedDocument(
      [(60, 100, "Caf\\351 & <bar>")],
      [(60, 100, "the cafe is an agree-"), (60, 112, "ment of well-"), (60, 124, "known people")]
    ).reader.text()
    #expect(text.matches(of: "CAFE").map(\.page) == [0, 1])
    let whole = try #require(text.matches(of: "& <bar>").first?.boxes.first)
    #expect(whole.isWithin(1, of: Rect(minX: 90, minY: 93.5, maxX: 132, maxY: 101.5)))
    #expect(text.matches(of: " an  agreement").map(\.boxes.count) == [2])
    #expect(text.matches(of: "well-known").count == 1)
    #expect(text.matches(of: "cafes").isEmpty && text.matches(of: " ").isEmpty)
  }

  @Test func aCancelledSearchStops() throws {
    let document = try typedDocument([(60, 300, "By: \(rule)")])
    let progress = Progress()
    _ = try document.places(progress: progress)
    #expect(progress.fraction == 1)
    progress.cancel()
    #expect(throws: Cancelled.self) {
      try typedDocument([(60, 300, "By:")]).places(progress: progress)
    }
  }

  @Test func anUnsurePlaceIsNamedAndNotSigned() throws {
    let document = try typedDocument([(60, 400, "Signature of witness: \(rule)")])
    let refusal = #expect(throws: FileProblem.self) { try document.place(for: .auto, pages: nil) }
    #expect(refusal?.cause.contains("the likeliest: 'Signature of witness' at") == true)
  }

  @Test func aDateMayBeOnTheNextPageOrInThreeBoxes() throws {
    let document = try typedDocument(
      [(60, 760, "Signature: \(rule)")], [(60, 60, "Date \\(DD/MM/YYYY\\): ____/____/________")])
    let date = try #require(try document.date(of: document.place(for: .auto, pages: nil).place))
    let marks = date.dated(as: "%c", color: .black) { ["%d": "05", "%m": "04"][$0] ?? "2031" }.marks
    #expect(date.page == 1 && marks.map(\.lettering?.text) == ["05", "04", "2031"])
    #expect(zip(marks, marks.dropFirst()).allSatisfy { $0.bounds.maxX + 6 < $1.bounds.minX })
  }

  @Test func tapsAreNoSignature() {
    let tap = line([Point(x: 5, y: 5)])
    let slip = line([Point(x: 90, y: 5), Point(x: 93, y: 7)])
    #expect([tap].objectionAsSignature == "a dot is not a signature")
    #expect([tap, slip].objectionAsSignature != nil)
    #expect([Item]().objectionAsSignature != nil)
    #expect([tap, line(slope)].objectionAsSignature == nil)
  }
}
