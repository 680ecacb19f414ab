import CairoKit
import Document
import Ink
import POSIXKit
import Rendering
import TestSupport
import Testing

@testable import Signing

/// A field on a page of `makePDF`, with its box measured from the top left.
private func widget(_ name: String, _ entries: String = "/FT /Tx", at box: Rect = nameBox) -> String
{
  let corners = "\(box.minX) \(200 - box.maxY) \(box.maxX) \(200 - box.minY)"
  return "<< /Subtype /Widget /F 4 /T (\(name)) /Rect [\(corners)] /DA (/Helv 10 Tf) \(entries) >>"
}

private let nameBox = Rect(x: 10, y: 100, width: 80, height: 40)
private let oneField = makePDF(pages: ["/Annots [\(widget("name"))]", ""])

@Suite struct FormTests {
  private let scratch: TemporaryFolder

  init() throws { scratch = try TemporaryFolder() }

  private func open(_ bytes: [UInt8], password: String? = nil) throws -> SignableDocument {
    try SignableDocument(path: scratch.write(bytes, to: "in.pdf"), password: password)
  }

  private func preview(_ document: SignableDocument) throws -> Picture {
    try document.render(page: 0, scale: 4, region: Rect(width: 800, height: 800))
  }

  @Test func fieldsComeInTheOrderThatThePageAsksFor() throws {
    let widgets = [("c", 10.0, 50.0), ("b", 50, 9), ("a", 10, 10)].map {
      widget($0, at: Rect(x: $1, y: $2, width: 30, height: 10))
    }
    let hidden = widget("h").replacing("/F 4", with: "/F 2")
    for (rule, order) in [("", "cba"), ("/Tabs /R", "abc"), ("/Tabs /C", "acb")] {
      let document = try open(makePDF(pages: ["\(rule) /Annots [\(widgets.joined()) \(hidden)]"]))
      #expect(document.formFields.map(\.name).joined() == order)
    }
  }

  @Test(arguments: [
    ("/FT /Tx", "Zoë", ""), ("/FT /Tx /Q 2 /Ff 4096", "12 High Street, London", ""),
    ("/FT /Tx /Ff 16777216 /MaxLen 4", "123", ""), ("/FT /Btn", "true", ""),
    ("/FT /Ch /Opt [(a) (b)] /Ff 131072", "b", ""), ("/FT /Tx", "Ada", "/Rotate 90"),
  ])
  func theScreenShowsAValueAsTheFileDoes(entries: String, value: String, page: String) throws {
    let document = try open(makePDF(pages: ["\(page) /Annots [\(widget("a", entries))]"]))
    let surface = try #require(Surface(try preview(document)))
    let items = document.formFields[0].layout(of: value).items
    surface.draw(items, transform: Transform(scale: 4), clip: surface.bounds)
    let filled = try open(document.signed(with: [], fieldValues: ["a": value], as: "o.pdf").bytes)
    #expect(filled.formFields.map(\.value) == [value])
    #expect(!surface.picture.darkBounds.isEmpty)
    #expect(try preview(filled).darkBounds.isWithin(2, of: surface.picture.darkBounds))
    #expect(try preview(filled.showing(fieldValues: ["a": ""])).darkBounds.isEmpty)
  }

  @Test func aCertifiedFileSaysBeforehandWhatWouldBreakIt() throws {
    let text = String(decoding: oneField, as: UTF8.self)
    // That shifts every offset, so it is the repaired file that is opened.
    let sealed = text.replacing(
      "/Type /Catalog /Pages 2 0 R", with: "/Perms<</DocMDP<<>>>>/Pages 2 0 R")
    let document = try open(open(Array(sealed.utf8)).poppler?.bytes ?? [])
    #expect(document.certificationBreach(by: [], fieldValues: ["name": "Ada"]) == nil)
    let breach = document.certificationBreach(by: [line(slope)], fieldValues: [:])
    #expect(breach?.hasSuffix("it allows only form filling") == true)
  }

  @Test func signingCanBeCancelled() throws {
    let progress = Progress()
    progress.cancel()
    let document = try open(oneField)
    #expect(throws: Cancelled.self) {
      try document.signed(with: [line(slope)], as: "o.pdf", progress: progress)
    }
  }

  @Test func textThatRunsOverTheEdgeIsReported() throws {
    let text = Item(text: "Lovelace", size: 11, color: .ink, at: Point(x: 80, y: 10))
    let warnings = try open(oneField).signed(with: [text], as: "o.pdf").warnings
    #expect(warnings.map { $0.hasSuffix("page 1: the edge cuts off part of the ink") } == [true])
  }

  @Test func textFromOtherFontsKeepsItsLookAndCanBeFound() throws {
    let square = Rect(x: 10, y: 10, width: 40, height: 10).corners
    let outline = [PathElement.move(to: square[0])] + square.dropFirst().map { .line(to: $0) }
    let foreign = Item(.lettering(Lettering(text: "Ada", color: .black, outline: outline)))
    let typed = Item(
      .group([Item](typedSignature: "King")),
      transform: Transform(scale: 0.2, offset: Point(x: 10, y: 230)))
    let bytes = try open(oneField).signed(with: [foreign, typed], as: "o.pdf").bytes
    #expect(try preview(open(bytes)).darkBounds == Rect(x: 40, y: 40, width: 160, height: 40))
    #expect(
      try output(of: ["pdftotext", "-", "-"], given: bytes).split(whereSeparator: \.isWhitespace)
        == ["Ada", "King"])
    #expect(try output(of: ["pdffonts", "-"], given: bytes).contains("DancingScript"))
  }

  @Test(arguments: [false, true])
  func aCorrectedCopyHoldsNothingOfTheMistake(isEncrypted: Bool) throws {
    let plain = try scratch.write(oneField, to: "plain.pdf")
    let locking = ["qpdf", "--encrypt", "secret", "owner", "256", "--", plain, "-"]
    let bytes = isEncrypted ? try ChildProcess(locking, input: []).wait().output : oneField
    let document = try open(bytes, password: "secret")
    #expect(!document.isCorrectable)
    let initials = Item(
      .group([line(slope, pressure: 0.9)]), transform: Transform(offset: Point(x: 0, y: 250)))
    let items = [Item(text: "Wrong", size: 11, color: .ink, at: Point(x: 10, y: 10)), initials]
    let first = try document.signed(with: items, fieldValues: ["name": "Mistake"], as: "o.pdf")
      .bytes

    let copy = try open(first, password: "secret")
    #expect(copy.isCorrectable)
    let parts = try copy.reopenedForCorrection()
    #expect(parts.fieldValues == ["name": "Mistake"])
    #expect(parts.items.count == 2)
    #expect(zip(parts.items, items).allSatisfy { $0.bounds.isWithin(0.02, of: $1.bounds) })
    let samples = parts.items.ungrouped.compactMap(\.stroke).flatMap(\.samples)
    #expect(!samples.isEmpty && samples.allSatisfy { $0.time == 0 && $0.pressure == nil })
    #expect(try preview(parts.original).darkBounds.isEmpty)
    #expect(parts.original.formFields.map(\.value) == [""])

    let second = try parts.original.signed(
      with: [parts.items[1]], fieldValues: ["name": "Ada"], as: "o.pdf"
    ).bytes
    let unpacking = ["qpdf", "--password=secret", "--decrypt", "--qdf", "--preserve-unreferenced"]
    let everything = try output(
      of: unpacking + [scratch.write(second, to: "o.pdf"), "-"], given: [])
    #expect(
      everything.contains("(Ada)") && !everything.contains("Mistake")
        && !everything.contains("Wrong"))
    #expect(second.starts(with: bytes) != isEncrypted)
    #expect(second.ranges(of: "%%EOF".utf8).count == (isEncrypted ? 1 : 2))
    #expect(try open(second, password: "secret").reopenedForCorrection().items.count == 1)
  }

  @Test func aCopyWithTheFirstVersionOfTheRecordStillReopens() throws {
    let samples = #filePath.folderPath + "/Samples"
    let parts = try SignableDocument(path: samples + "/signed-1.pdf").reopenedForCorrection()
    #expect(parts.fieldValues == ["name": "Zoë", "agree": "true"])
    #expect(parts.items.map { $0.bounds.minX.rounded() } == [30, 131])
    #expect(try parts.original.poppler?.bytes == readFile(samples + "/form.pdf", limit: 1 << 20))
  }

  @Test func aCopyThatAnotherProgramHasChangedIsNotTakenApart() throws {
    let first = try open(oneField).signed(with: [line(slope)], as: "o.pdf").bytes
    let lines = String(decoding: first.suffix(200), as: UTF8.self).split(separator: "\n")
    let trailer = lines[lines.count - 4].replacing(
      /\/Prev \d+/, with: "/Prev \(lines[lines.count - 2])")
    let update =
      "xref\n0 1\n0000000000 65535 f \ntrailer\n\(trailer)\nstartxref\n\(first.count)\n%%EOF\n"
    #expect(try open(first).isCorrectable)
    #expect(try open(first + update.utf8).warnings.isEmpty)
    #expect(try !open(first + update.utf8).isCorrectable)
  }

  @Test func aHighlighterLeavesBlackPrintBlackOnScreen() throws {
    let page = try #require(
      Surface(Picture(width: 3, height: 1, pixels: [0xFF00_0000, .max, 0xFF00_0000])))
    page.overprint(page.bounds) { layer, _ in
      let canvas = Canvas(layer)
      canvas.fill(Rect(width: 2, height: 1), with: Color(red: 255, green: 255, blue: 0, alpha: 102))
      canvas.fill(Rect(x: 2, width: 1, height: 1), with: .white)
    }
    #expect(page.picture.pixels == [0xFF00_0000, 0xFFFF_FF99, .max])
  }

  private func output(of command: [String], given input: [UInt8]) throws -> String {
    String(decoding: try ChildProcess(command, input: input).wait().output, as: UTF8.self)
  }
}
